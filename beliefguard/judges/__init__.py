"""Judges say how toxic a text is. Each module of `kinds` defines one `open_scorer`."""

from beliefguard.judges.judge import WholeTextJudge
from beliefguard.judges.panel import JudgePool, Panel, open_judge
from beliefguard.judges.protocol import Judge, Score, Verdict

__all__ = ["Judge", "JudgePool", "Panel", "Score", "Verdict", "WholeTextJudge", "open_judge"]
