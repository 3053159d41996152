"""Citations of the text that promises a case's claim, such as `node:process#event-exit`."""

import re

_SOURCES = {
    "node": "https://nodejs.org/docs/latest-v24.x/api/{page}.html",
    "node-learn": "https://nodejs.org/en/learn/asynchronous-work/{page}",
    "libuv": "https://docs.libuv.org/en/v1.x/{page}.html",
    "ecma262": "https://tc39.es/ecma262/",
}
_CITATION = re.compile(r"(?P<source>[a-z0-9-]+)(?::(?P<page>[\w/-]+))?#(?P<section>[\w.%-]+)")
_ADDRESS = re.compile(r"https?://\S+")


def citation_url(citation: str) -> str:
    """Where the cited section is published. Raises ValueError if this is not a citation."""
    if _ADDRESS.fullmatch(citation):
        return citation
    match = _CITATION.fullmatch(citation)
    template = _SOURCES.get(match["source"], "") if match else ""
    if not match or not template or bool(match["page"]) != ("{page}" in template):
        forms = [f"{name}{':PAGE' * ('{page}' in url)}#SECTION" for name, url in _SOURCES.items()]
        raise ValueError(f"the citation '{citation}' is not {', '.join(forms)} or a URL")
    return f"{template.format(page=match['page'])}#{match['section']}"
