"""The template environment. Text from subjects and users stays text."""

import functools
import re

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import JavascriptLexer

from loopcheck.bench import units
from loopcheck.corpus.cases import topic_of
from loopcheck.faults.results import Faults
from loopcheck.markdown import markdown_text
from loopcheck.processes.process import describe_status
from loopcheck.report.conformance import percent
from loopcheck.report.differences import shown, side_by_side
from loopcheck.report.names import case_page, slug
from loopcheck.runs.groups import group_failures
from loopcheck.terminal import count, printable

_LEXER = JavascriptLexer()
_FORMATTER = HtmlFormatter(nowrap=True)


def _visible(value: object) -> object:
    return printable(value) if type(value) is str else value


def _prose(text: str) -> Markup:
    """A claim or a rule, whose only markup is `code`."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _javascript(source: str) -> Markup:
    return Markup(highlight(printable(source), _LEXER, _FORMATTER))


def _catching_topics(campaign: Faults) -> list[str]:
    return sorted({topic_of(catch.case) for fault in campaign.faults for catch in fault.caught_by})


@functools.cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("loopcheck.report"),
        autoescape=select_autoescape(("html", "svg")),
        undefined=StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters |= {
        "prose": _prose,
        "javascript": _javascript,
        "markdown": markdown_text,
        "percent": percent,
        "slug": functools.cache(slug),
        "page": case_page,
        "topic": topic_of,
        "status": describe_status,
        "shown": shown,
        "ratio": units.ratio,
        "counted": count,
        "thousands": "{:,}".format,
    }
    environment.globals |= {
        "side_by_side": side_by_side,
        "group_failures": group_failures,
        "catching_topics": _catching_topics,
    }
    return environment
