"""The site in Chromium, opened from disk and driven over the DevTools pipe."""

import itertools
import json
import os
import shutil
import signal
import subprocess
import time

import pytest

from loopcheck.bench.results import write_benchmark
from loopcheck.report.command import report

pytestmark = pytest.mark.skipif(
    not shutil.which("chromium") and not os.environ.get("CI"), reason="Chromium is not installed"
)

FLAGS = (
    "--headless --no-sandbox --disable-gpu --disable-dev-shm-usage --remote-debugging-pipe "
    "--no-first-run --disable-background-networking --disable-component-update"
)
SHOWN_CASES = "[...document.querySelectorAll('#cases tr:not([hidden]) a')].map((a) => a.text)"


class Browser:
    def __init__(self, profile):
        # Chromium takes commands on descriptor 3 and answers on 4.
        script = f'exec chromium {FLAGS} "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
        arguments = [f"--user-data-dir={profile}", "--host-resolver-rules=MAP * ~NOTFOUND"]
        self.process = subprocess.Popen(
            ["sh", "-c", script, "sh", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self.numbers, self.unread, self.events, self.session = itertools.count(1), b"", [], {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Network", "Runtime"):
            self.call(f"{domain}.enable")

    def close(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()

    def wait_for(self, **wanted):
        while True:
            while b"\0" not in self.unread:
                more = self.process.stdout.read1()
                assert more, "Chromium ended"
                self.unread += more
            text, _, self.unread = self.unread.partition(b"\0")
            message = json.loads(text)
            self.events.append(message)
            if wanted.items() <= message.items():
                return message

    def call(self, method, **params):
        message = {"id": next(self.numbers), "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        # A call that a navigation overtakes has an error for its answer.
        return self.wait_for(id=message["id"]).get("result", {})

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def loading(self, action):
        """A load event may be a late one of the page before, so the page itself is asked."""
        self.value("window.isOld = true")
        action()
        is_loaded = "!window.isOld && performance.timing.loadEventEnd > 0"
        deadline = time.monotonic() + 120
        while self.value(is_loaded) is not True:
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def open(self, path, width=1280, scheme="light", fragment=""):
        # A change of fragment alone would load nothing.
        self.loading(lambda: self.call("Page.navigate", url="about:blank"))
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[feature])
        self.loading(lambda: self.call("Page.navigate", url=path.as_uri() + fragment))

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer.get("result", {}).get("value")

    def press(self, key):
        code = {"Tab": 9, "Enter": 13, "ArrowDown": 40}[key]
        text = "\r" if key == "Enter" else ""
        self.call(
            "Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=code, text=text
        )

    def tab_to(self, selector):
        for _ in range(40):
            self.press("Tab")
            if self.value(f"document.activeElement.matches({json.dumps(selector)})"):
                return
        pytest.fail(f"the keyboard does not reach {selector}")


@pytest.fixture
def browser(tmp_path):
    opened = Browser(tmp_path / "profile")
    yield opened
    opened.close()


def test_the_site_in_a_browser(suite, made_up_benchmark, browser):
    markup = "<img src=x onerror=window.injected=1>"
    suite.add("ticks/right", ["same"])
    suite.add("timers/right", ["same"], tier="quirk")
    suite.add("timers/wrong", [markup, "second" * 60])
    suite.run("trace | sort -r", "--target", "node")
    write_benchmark(suite.root / "bench.json", made_up_benchmark(1, grid=1))
    site = suite.root / "site"
    report([suite.root / "run.json", suite.root / "bench.json"], site, suite.cases)

    backgrounds = set()
    looks = itertools.cycle([(360, "dark"), (1280, "light")])
    for page in [*site.glob("*.html"), site / "cases/timers/wrong.html"]:
        for width, scheme in itertools.islice(looks, 2):
            browser.open(page, width, scheme)
            assert browser.value("document.documentElement.scrollWidth") <= width, page
            assert browser.value("[...document.images].every((image) => image.naturalWidth)"), page
            backgrounds.add(browser.value("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2

    browser.open(site / "benchmarks.html", 360)
    pinned = "[...document.querySelectorAll('.figures tbody th')].map((cell) => cell.offsetWidth)"
    assert max(browser.value(pinned)) < 180

    browser.open(site / "conformance.html")
    browser.tab_to("a[href*='topic=timers'][href*='failing']")
    browser.loading(lambda: browser.press("Enter"))
    assert browser.value(SHOWN_CASES) == ["timers/wrong"]
    assert browser.value("document.querySelector('thead').innerText").split() == ["case", "runtime"]
    browser.tab_to("#cases a")
    browser.loading(lambda: browser.press("Enter"))
    assert markup in browser.value("document.querySelector('.traces').innerText")
    assert not browser.value("'injected' in window")

    browser.open(site / "cases.html")
    assert len(browser.value(SHOWN_CASES)) == 3
    browser.tab_to("[name=search]")
    browser.call("Input.insertText", text="RIGHT shows")
    assert browser.value(SHOWN_CASES) == ["ticks/right", "timers/right"]
    browser.tab_to("[name=topic]")
    browser.press("ArrowDown")
    assert browser.value(SHOWN_CASES) == ["ticks/right"]
    assert browser.value("location.hash") == "#search=RIGHT+shows&topic=ticks"

    requests = {event["request"]["url"] for event in browser.seen("Network.requestWillBeSent")}
    assert all(url.startswith((site.as_uri(), "data:")) for url in requests), requests
    assert browser.seen("Runtime.exceptionThrown") == []


@pytest.fixture
def site(suite):
    """Two runtimes on 40 cases. `one` fails the odd ones, and `two` every fourth."""
    for number in range(40):
        lines = ["timer", "immediate"] if number % 3 else ["tick", "promise"]
        rules, suffix = ("TIMER-10", ".mjs") if number == 1 else ("TIMER-1", ".cjs")
        code = "// A needle.\n" + "// More.\n" * 200 if number == 1 else ""
        suite.add(f"t/{number:02}", lines, code=code, rules=rules, suffix=suffix)
    arguments = ["run", "--cases", "cases", "--json", "run.json"]
    for name, period in (("one", 2), ("two", 4)):
        number = '1$(basename "$case" | cut -c 1-2)'
        body = f"if [ $(({number} % {period})) = 1 ]; then trace | tac; else trace; fi"
        arguments += ["--command", suite.runtime(f"{body}; echo {name} >&2", name)]
    suite.call(*arguments)
    report([suite.root / "run.json"], suite.root / "site", suite.cases)
    return suite.root / "site"


def is_on_screen(browser, selector):
    box = browser.value(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
    return 0 <= box["top"] < box["bottom"] <= 800


def test_the_site_leads_to_a_fix(site, browser):
    for width in (360, 1280):
        browser.open(site / "index.html", width)
        assert "loopcheck is a test suite" in browser.value("document.body.innerText")
        assert is_on_screen(browser, ".standings .figure")
        browser.open(site / "cases/t/01.html", width, fragment="#on-two")
        assert is_on_screen(browser, "section:has(#on-two) .traces")
    text = browser.value("document.body.innerText")
    for part in ("01.mjs", "an ES module", "./loopcheck run --command 'two {}' --filter t/01"):
        assert part in text
    lines = browser.value("[...document.querySelectorAll('.source i')].map((i) => i.textContent)")
    assert "".join(lines) == (site.parent / "cases/t/01.mjs").read_text()

    browser.open(site / "conformance.html")
    links = (
        "[...document.querySelectorAll('a[href^=\"cases.html#\"]')].map((a) => [a.hash, a.text])"
    )
    stated = browser.value(links)
    assert sum("group=" in fragment for fragment, _ in stated) == 4
    for fragment, text in stated:
        browser.open(site / "cases.html", fragment=fragment)
        assert len(browser.value(SHOWN_CASES)) == int(text.split()[0]), fragment

    browser.open(site / "rules.html")
    assert browser.value("document.querySelector('#glossary + ul dfn').innerText") == "turn"
    anchors = "[...document.querySelectorAll('main a[href*=\"#\"]:not([href^=cases])')]"
    assert browser.value(f"{anchors}.every((a) => document.getElementById(a.hash.slice(1)))")
    assert browser.value("document.querySelectorAll('.rules a[href^=rules]').length") > 20


def test_the_list_of_cases_finds_compares_and_keeps_its_place(site, browser):
    def shown(fragment):
        browser.open(site / "cases.html", fragment=fragment)
        return browser.value(SHOWN_CASES)

    assert shown("#search=needle") == shown("#search=TIMER-10") == ["t/01"]
    assert len(shown("#search=timer-1")) == 39
    assert shown("#target=one&against=two&show=differing") == [f"t/{n:02}" for n in range(3, 40, 4)]
    assert shown("#target=absent&show=failing") == []
    assert 'no target "absent"' in browser.value("document.getElementById('count').value")

    failing = shown("#target=one&show=failing")
    browser.tab_to(".skip")
    browser.press("Enter")
    assert browser.value("location.hash") == "#target=one&show=failing"
    assert browser.value(SHOWN_CASES) == failing

    position = "document.querySelector('.matrix').scrollTop"
    browser.value(f"{position} = 300")
    last = "[...document.querySelectorAll('#cases tr:not([hidden]) a')].at(-1)"
    browser.loading(lambda: browser.value(f"{last}.click()"))
    assert browser.value("location.hash") == "#on-one"
    browser.loading(lambda: browser.value("history.back()"))
    assert (browser.value(position), browser.value(SHOWN_CASES)) == (300, failing)
    assert browser.seen("Runtime.exceptionThrown") == []
