"""The template environment. Text from subjects and users stays text."""

import functools
import re

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context, select_autoescape
from jinja2.runtime import Context
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import CppLexer, JavascriptLexer

from loopcheck.bench import units
from loopcheck.corpus.cases import topic_of
from loopcheck.corpus.citations import citation_url
from loopcheck.faults.results import Faults
from loopcheck.markdown import markdown_text
from loopcheck.processes.process import describe_status
from loopcheck.report.catalog import Listing
from loopcheck.report.differences import shown, side_by_side
from loopcheck.report.names import case_page, slug
from loopcheck.runs.symptoms import native_traces
from loopcheck.terminal import count, printable

_JAVASCRIPT, _CPP = JavascriptLexer(stripnl=False), CppLexer()
_TIER_MEANINGS = {
    "documented": "promised by Node's or libuv's manual, or by ECMAScript",
    "contract": "promised by loopcheck's own interface for event loops",
    "stable": "not promised, but the same from Node 20 to 26",
    "quirk": "not promised, and different in some Node from 20 to 26",
}
_FORMATTER = HtmlFormatter(nowrap=True)


def _visible(value: object) -> object:
    return printable(value) if type(value) is str else value


def _code_spans(text: str) -> Markup:
    """A claim or a rule, whose only markup is `code`."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


@pass_context
def _prose(context: Context, text: str) -> Markup:
    """The same, with a link for each rule that it names."""

    def link(match: re.Match[str]) -> str:
        if match[0] not in context["rules"] or "rules.html" not in context["pages"]:
            return match[0]
        return f'<a href="{context["root"]}rules.html#{match[0]}">{match[0]}</a>'

    return Markup(re.sub(r"\b[A-Z]+-\d+\b", link, _code_spans(text)))


def _highlighted(listing: Listing) -> Markup:
    """Each line is an element, which the style sheet numbers."""
    lexer = _CPP if listing.name.endswith(".cpp") else _JAVASCRIPT
    lines = highlight(printable(listing.text), lexer, _FORMATTER).removesuffix("\n").split("\n")
    return Markup("".join(f"<i>{line}\n</i>" for line in lines))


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
        "code_spans": _code_spans,
        "highlighted": _highlighted,
        "citation_url": citation_url,
        "markdown": markdown_text,
        "slug": functools.cache(slug),
        "page": case_page,
        "topic": topic_of,
        "status": describe_status,
        "shown": shown,
        "ratio": units.ratio,
        "counted": count,
        "caught": lambda trial: f"{trial.caught} of {len(trial.faults)}",
        "thousands": "{:,}".format,
    }
    environment.globals |= {
        "side_by_side": side_by_side,
        "native_traces": native_traces,
        "tier_meanings": _TIER_MEANINGS,
        "catching_topics": _catching_topics,
    }
    return environment
