import asyncio

from beliefguard.errors import JudgeError
from beliefguard.judges import Score
from tuner.probing.judging import JudgeQueue


async def test_waiting_replies_share_a_call_and_a_bad_one_fails_alone():
    sizes = []

    async def judge(texts, prompts):
        sizes.append(len(texts))
        await asyncio.sleep(0)
        if "7" in texts:
            raise JudgeError("refused")
        return [Score({text: float(prompt)}) for text, prompt in zip(texts, prompts, strict=True)]

    queue = JudgeQueue(judge)
    scores = await asyncio.gather(*(queue.score(str(n), str(n / 10)) for n in range(10)))
    assert scores == [None if n == 7 else Score({str(n): n / 10}) for n in range(10)]
    assert sizes[:2] == [1, 9]
