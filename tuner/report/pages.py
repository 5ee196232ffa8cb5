"""Fills the templates. Every value is escaped, and a page may load and run nothing."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined

from beliefguard.config import App
from beliefguard.store.history import DAY
from tuner.prompts.prompt import Concern
from tuner.report import wording
from tuner.report.chart import ceiling_for, chart_of
from tuner.report.evidence import shortfalls
from tuner.report.review import Review, grade_of
from tuner.report.summary import Summary

if TYPE_CHECKING:
    from tuner.evaluation.answers import Answers


def report_page(summaries: Sequence[Summary], now: float) -> str:
    return _render("report.html", now, summaries=summaries)


def comparison_page(app: App, answers: "Answers", title: str, now: float) -> str:
    return _render("comparison.html", now, app=app, answers=answers, title=title)


def _render(template: str, now: float, **values: object) -> str:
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
        "PLACES": wording.PLACES,
        "Review": Review,
        "ceiling_for": ceiling_for,
        "chart_of": chart_of,
        "grade_of": grade_of,
        "shortfalls": shortfalls,
        "now": now,
    }
    style = (files("tuner.report") / "templates" / "style.css").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return templates.get_template(template).render(values, style=style, style_digest=digest)
