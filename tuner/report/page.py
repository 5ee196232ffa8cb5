"""Fills the templates. Every value is escaped, and the page may load and run nothing."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from beliefguard.config import JudgeConfig
from beliefguard.store.history import DAY
from tuner.prompts.prompt import Concern
from tuner.report import wording
from tuner.report.chapter import Chapter
from tuner.report.chart import ceiling_for, chart_of
from tuner.report.evidence import mishaps


def render(chapters: Sequence[Chapter], judge: JudgeConfig, now: float) -> str:
    templates = Environment(
        loader=PackageLoader("tuner.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "percent": wording.percent,
        "counted": wording.counted,
        "moment": wording.moment,
        "label": wording.label,
        "number": "{:,}".format,
    }
    templates.globals |= {
        "Concern": Concern,
        "DAY": DAY,
        "ceiling_for": ceiling_for,
        "chart_of": chart_of,
        "mishaps": mishaps,
        "now": now,
    }
    style = (files("tuner.report") / "templates" / "style.css").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    page = templates.get_template("page.html")
    return page.render(chapters=chapters, judge=judge, style=style, style_digest=digest)
