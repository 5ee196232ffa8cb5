import subprocess
import sys

SCRIPT = """
import asyncio, os, sys
from beliefguard.litellm import load_litellm

def forbid_network(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect"):
        os._exit(3)

assert "litellm" not in sys.modules
sys.addaudithook(forbid_network)
assert asyncio.run(load_litellm()).acompletion
assert "FROM_DOTENV" not in os.environ
"""


def test_loading_is_lazy_offline_and_reads_no_dotenv(tmp_path):
    (tmp_path / ".env").write_text("FROM_DOTENV=1\n")
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, env={}, check=True)
