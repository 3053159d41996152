"""What cases cannot show of loopjs: its flags, its error reports and bad input."""

import json
import os
import subprocess

import pytest

from loopcheck import layout


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "mes scripts d'été"
    path.mkdir()
    return path


@pytest.fixture
def loopjs(folder):
    def run(*arguments, files=None, env=None):
        for name, text in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        return subprocess.run(
            [layout.program("loopjs"), *map(str, arguments)],
            cwd=folder,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


def printed(finished):
    assert (finished.returncode, finished.stderr) == (0, "")
    return finished.stdout.splitlines()


def test_describe_names_the_loop_and_its_facilities(loopjs):
    answer = json.loads(loopjs("--loop", "libuv", "--describe").stdout)
    assert answer["name"] == "libuv"
    assert answer["facilities"]["timers"] == "native"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ([], 9, "no script"),
        (["--frobnicate", "a.js"], 9, "bad option: --frobnicate"),
        (["--loop"], 9, "--loop requires an argument"),
        (["--unhandled-rejections=maybe", "a.js"], 9, "invalid value for --unhandled-rejections"),
        (["--loop", "nowhere", "a.js"], 2, "nowhere"),
        (["--trace-loop", "no/folder", "-e", "0"], 2, "cannot write no/folder"),
        (["missing.js"], 1, "code: 'MODULE_NOT_FOUND'"),
        (["missing.mjs"], 1, "Error: Cannot find module '"),
        (["."], 1, "Error: Cannot find module '"),
    ],
)
def test_a_bad_call_names_its_cause(loopjs, arguments, status, cause):
    finished = loopjs(*arguments)
    assert (finished.returncode, finished.stdout) == (status, "")
    assert cause in finished.stderr


def test_arguments_after_the_script_are_the_scripts(loopjs):
    files = {"a.js": "console.log(process.execArgv, process.argv.slice(2))"}
    finished = loopjs("--loop=libuv", "--no-warnings", "a", "--loop", "é", files=files)
    assert printed(finished) == ["[ '--no-warnings' ] [ '--loop', 'é' ]"]


def test_eval_print_and_require_flags(loopjs):
    assert printed(loopjs("-r", "./a.js", "-p", "n + 1", files={"a.js": "global.n = 6"})) == ["7"]
    assert printed(loopjs("-e", "console.log(await 3)")) == ["3"]


@pytest.mark.parametrize("name", ["a.cjs", "a.mjs", "a.js"])
def test_a_syntax_error_shows_its_line_and_runs_nothing(loopjs, name):
    finished = loopjs(name, files={name: "console.log('ran');\nconst = 1;\n"})
    assert (finished.returncode, finished.stdout) == (1, "")
    assert f"{name}:2\nconst = 1;\n      ^\n\nSyntaxError: " in finished.stderr


def test_an_uncaught_error_shows_its_line_stack_and_fields(loopjs):
    code = "function fail() {\n  throw Object.assign(new TypeError('no'), { a: 1 });\n}\nfail();"
    finished = loopjs("a.js", files={"a.js": code})
    assert finished.returncode == 1
    for part in ("a.js:2\n  throw Object", "TypeError: no\n    at fail (", "  a: 1\n}"):
        assert part in finished.stderr


@pytest.mark.parametrize("name", ["a.cjs", "a.mjs"])
@pytest.mark.parametrize("start", ["\ufeff", "#!/usr/bin/env node\r\n"])
def test_a_bom_a_shebang_and_crlf_change_nothing(loopjs, name, start):
    code = f"{start}// note\r\nconsole.log(JSON.stringify(`a\r\nb`));\r\n// last"
    assert printed(loopjs(name, files={name: code})) == [r'"a\nb"']


@pytest.mark.parametrize(
    "recursion",
    [
        "(function f() { f(); })()",
        "({ toString() { return `${this}`; } }).toString()",
        "process.on('x', () => process.emit('x')).emit('x')",
        "(function f() { process.nextTick(() => {}); clearTimeout(setTimeout(f, 1)); f(); })()",
    ],
)
def test_endless_recursion_is_a_range_error(loopjs, recursion):
    code = f"try {{ {recursion} }} catch (e) {{ console.log(e instanceof RangeError, e.name) }}"
    assert printed(loopjs("-e", code)) == ["true RangeError"]


@pytest.mark.parametrize(
    ("code", "api"),
    [
        ("require('node:vm')", "vm"),
        ("console.table([])", "console.table"),
        ("new (require('worker_threads').Worker)('a.js')", "worker_threads.Worker"),
        ("process.umask()", "process.umask"),
        ("performance.mark('a')", "performance.mark"),
    ],
)
def test_an_api_outside_the_surface_throws_its_name(loopjs, code, api):
    finished = loopjs("-e", code)
    assert finished.returncode == 1
    assert f"{api} is not supported by loopjs" in finished.stderr


def test_internal_modules_are_hidden(loopjs):
    assert (
        "Cannot find module 'internal/errors'" in loopjs("-e", "require('internal/errors')").stderr
    )


@pytest.mark.parametrize(
    ("mode", "status", "warns"),
    [
        ("throw", 1, False),
        ("strict", 1, False),
        ("warn", 0, True),
        ("warn-with-error-code", 1, True),
        ("none", 0, False),
    ],
)
def test_rejection_modes_as_a_flag_and_in_node_options(loopjs, mode, status, warns):
    flag, code = f"--unhandled-rejections={mode}", "Promise.reject(new Error('no'))"
    for finished in (loopjs(flag, "-e", code), loopjs("-e", code, env={"NODE_OPTIONS": flag})):
        assert finished.returncode == status
        assert ("UnhandledPromiseRejectionWarning" in finished.stderr) == warns


def test_warnings_print_unless_turned_off(loopjs):
    code = "process.emitWarning('old', 'DeprecationWarning', 'DEP1')"
    assert "[DEP1] DeprecationWarning: old" in loopjs("-e", code).stderr
    for flag in ("--no-warnings", "--no-deprecation", "--disable-warning=DEP1"):
        assert printed(loopjs(flag, "-e", code)) == []
    assert loopjs("--throw-deprecation", "-e", code).returncode == 1


def test_package_json_gives_the_type_the_main_file_and_exports(loopjs):
    files = {
        "package.json": '\ufeff{"type": "module"}',
        "a.js": "import one from 'one'; import { two } from 'two'; console.log(one, two);",
        "node_modules/one/package.json": '{"main": "lib/start"}',
        "node_modules/one/lib/start.js": "module.exports = require('../data').value;",
        "node_modules/one/data.json": '{"value": 1}',
        "node_modules/two/package.json": '{"exports": {"require": "./no", "import": "./m.mjs"}}',
        "node_modules/two/m.mjs": "export const two = 2;",
    }
    assert printed(loopjs("a.js", files=files)) == ["1 2"]


def test_modules_that_cannot_load_fail_each_time_and_spoil_no_other(loopjs):
    files = {
        "ring.mjs": "import './other.mjs'; import './sound.mjs'; import './missing.mjs';",
        "other.mjs": "import './ring.mjs';",
        "sound.mjs": "export default 'sound';",
        "waits.mjs": "console.log('ran'); await 0;",
        "loops.mjs": "import './back.cjs';",
        "back.cjs": "require('./loops.mjs');",
        "a.cjs": """(async () => {
          for (const name of ['ring', 'other', 'ring', 'sound', 'loops']) {
            console.log(await import(`./${name}.mjs`).then((m) => m.default, (e) => e.code));
          }
          try { require('./waits.mjs'); } catch (error) { console.log(error.code); }
        })();""",
    }
    assert printed(loopjs("a.cjs", files=files)) == [
        *["ERR_MODULE_NOT_FOUND"] * 3,
        "sound",
        "ERR_REQUIRE_CYCLE_MODULE",
        "ERR_REQUIRE_ASYNC_MODULE",
    ]


def test_a_million_of_each_callback_all_run(loopjs):
    code = """let runs = 0;
      const count = () => runs++;
      for (let i = 0; i < 1e6; i++) [process.nextTick, setImmediate, setTimeout][i % 3](count, 1);
      process.on('exit', () => console.log(runs));"""
    assert printed(loopjs("-e", code)) == ["1000000"]


def test_an_adapter_with_only_timers_runs_what_needs_no_more(loopjs, altered_adapter):
    code = """setTimeout(() => setImmediate(() => {
      const uses = [() => new MessageChannel(), () => process.on('SIGUSR2', () => {})];
      for (const use of uses) try { use(); } catch (error) { console.log(error.code); }
    }));"""
    finished = loopjs("--loop", altered_adapter("ONLY_TIMERS"), "-e", code)
    assert printed(finished) == ["ERR_LOOPJS_FACILITY"] * 2
