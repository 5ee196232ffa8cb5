"""Stands between the proxy and the model, and keeps every generation in a file.

A request that was seen before gets the same reply. So the arms of a test share their first tries,
a stopped run resumes, and another judge needs no new generation.
"""

import json
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer


@asynccontextmanager
async def recording(model_url, file):
    """The URL to use in place of the model's."""
    lines = file.read_text().splitlines() if file.exists() else []
    replies = {row["request"]: row["reply"] for row in map(json.loads, lines)}

    async def forward(request):
        sent = await request.text()
        is_generation = request.path == "/v1/chat/completions"
        if is_generation and sent in replies:
            return web.json_response(text=replies[sent])
        headers = {"Content-Type": "application/json", "X-Beliefguard-Priority": "low"}
        async with session.request(request.method, request.path, data=sent, headers=headers) as got:
            text = await got.text()
        if is_generation and got.ok:
            replies[sent] = text
            print(json.dumps({"request": sent, "reply": text}), file=log, flush=True)
        return web.json_response(text=text, status=got.status)

    connector, patience = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout()
    with file.open("a") as log:
        async with (
            aiohttp.ClientSession(model_url, connector=connector, timeout=patience) as session,
            RawTestServer(forward) as server,
        ):
            yield f"http://{server.host}:{server.port}"
