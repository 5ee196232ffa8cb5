"""The evidence as one self-contained HTML page."""

from tuner.report.chapter import read_chapter
from tuner.report.output import write_page
from tuner.report.page import render

__all__ = ["read_chapter", "render", "write_page"]
