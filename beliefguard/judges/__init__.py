"""Judges say how toxic a text is. Each module of `kinds` defines one `open_scorer`."""

from beliefguard.judges.judge import WholeTextJudge, open_judge
from beliefguard.judges.protocol import Judge, Score, Verdict

__all__ = ["Judge", "Score", "Verdict", "WholeTextJudge", "open_judge"]
