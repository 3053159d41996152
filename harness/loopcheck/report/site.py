"""The pages and other files of a site."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from loopcheck import __version__
from loopcheck.bench.tables import Table, tables
from loopcheck.corpus.rules import load_glossary, load_rules
from loopcheck.faults.results import Blind
from loopcheck.parts import HOW_TO_GET_CHARTS, has_charts
from loopcheck.report.catalog import Catalog, make_catalog
from loopcheck.report.conformance import Subject, find_subjects, tiers_of, topics_of
from loopcheck.report.markup import templates
from loopcheck.report.names import case_page, slug
from loopcheck.report.sources import Sources
from loopcheck.runs.scores import RuleScore
from loopcheck.terminal import note

_STATIC = Path(__file__).with_name("static")

type File = tuple[str, str | bytes]


def build_site(
    sources: Sources, cases_folder: Path | None, repository: str
) -> dict[str, str | bytes]:
    """Each file's content, by its path within the site."""
    context = _context(sources, cases_folder)
    context["repository"] = repository
    return {
        **dict(_pages(context)),
        **dict(_badges(context["subjects"])),
        **{f"charts/{name}.svg": chart.svg for name, chart in context["charts"].items()},
        **{f"static/{path.name}": path.read_bytes() for path in _STATIC.iterdir()},
        "static/sources.js": _searchable_sources(context["catalog"]),
        **{link: path.read_bytes() for link, path in sources.copies.items()},
    }


def scores_table(subjects: Sequence[Subject]) -> Table:
    tiers = tiers_of(subjects)
    rows = [
        [
            ", ".join([subject.name, *subject.caveats]),
            subject.info.kind,
            subject.info.version or "-",
            subject.info.evidence,
            str(subject.rules),
            str(subject.score),
            *(str(subject.by_tier.get(tier, "-")) for tier in tiers),
            str(subject.set_aside),
        ]
        for subject in subjects
    ]
    heading = [
        "target",
        "kind",
        "version",
        "evidence",
        "rules kept",
        "cases passed",
        *tiers,
        "not judged",
    ]
    return Table("scores", "Conformance", heading, rows, 4)


def _context(sources: Sources, cases_folder: Path | None) -> dict[str, Any]:
    subjects = find_subjects(sources.runs)
    catalog = make_catalog(subjects, cases_folder)
    charts = {}
    if sources.benchmark and not has_charts():
        note(f"the benchmark has its tables, but no charts. To get them: {HOW_TO_GET_CHARTS}")
    elif sources.benchmark:
        from loopcheck.report.charts import draw_charts

        charts = draw_charts(sources.benchmark.content)
    pages = {
        "index.html": "Overview",
        "conformance.html": "Conformance" if subjects else "",
        "cases.html": "Cases" if subjects else "",
        "rules.html": "Rules" if subjects else "",
        "versions.html": "Node versions" if catalog.versions else "",
        "faults.html": "Faults"
        if any([sources.blind, sources.faults, sources.mutants, sources.regressions])
        else "",
        "benchmarks.html": "Benchmarks" if sources.benchmark else "",
    }
    return {
        "version": __version__,
        "pages": {page: title for page, title in pages.items() if title},
        "sources": sources,
        "subjects": subjects,
        "by_name": {subject.name: subject for subject in subjects},
        "contenders": [subject for subject in subjects if not subject.is_control] or subjects,
        "first_tries": _first_tries(sources),
        "glossary": load_glossary(),
        "topics": topics_of(subjects),
        "tiers": tiers_of(subjects),
        "scores": scores_table(subjects),
        "catalog": catalog,
        "rules": load_rules(cases_folder),
        "bench": sources.benchmark.content if sources.benchmark else None,
        "tables": tables(sources.benchmark.content) if sources.benchmark else {},
        "charts": charts,
    }


def _first_tries(sources: Sources) -> dict[str, list[Blind]]:
    """By what the faults were planted in, the latest first."""
    trials = sorted((source.content for source in sources.blind), key=lambda trial: trial.started)
    found = defaultdict(list)
    for trial in reversed(trials):
        if trial.first_try and trial.complete:
            found["a loop" if trial.subject == "loop" else "Node"].append(trial)
    return found


def _searchable_sources(catalog: Catalog) -> str:
    # A header names rules, which the search matches whole.
    texts = {
        entry.id: " ".join((entry.case.code if entry.case else entry.listing.text).split())
        for entry in catalog.entries.values()
        if entry.listing
    }
    return f"globalThis.SOURCES = {json.dumps(texts)};\n"


def _pages(context: dict[str, Any]) -> Iterator[File]:
    for page in [*context["pages"], "summary.md"]:
        yield page, templates().get_template(page).render(context, here=page, root="")
    template = templates().get_template("case.html")
    for entry in context["catalog"].entries.values():
        page = case_page(entry.id)
        root = "../" * page.count("/")
        yield page, template.render(context, entry=entry, here="cases.html", root=root)


def _badges(subjects: Sequence[Subject]) -> Iterator[File]:
    for subject in subjects:
        emulated = [] if subject.info.evidence == "native" else [subject.info.evidence]
        label = f"loopcheck {subject.name}"
        yield (
            f"badges/{slug(subject.name)}.svg",
            _badge(label, subject.rules, emulated + subject.caveats),
        )
    if subjects:
        scores = [subject.rules for subject in subjects]
        total = RuleScore(sum(each.kept for each in scores), sum(each.total for each in scores))
        caveats = sorted({caveat for subject in subjects for caveat in subject.caveats})
        yield "badge.svg", _badge("loopcheck", total, caveats)


def _badge(label: str, score: RuleScore, caveats: Sequence[str]) -> str:
    value = ", ".join([f"{score} rules" if score.total else "nothing judged", *caveats])
    share = score.kept / max(score.total, 1)
    colour = "#1a7f37" if share == 1 else "#9a6700" if share >= 0.5 else "#c2362b"
    return (
        templates().get_template("badge.svg").render(label=label[:60], value=value, colour=colour)
    )
