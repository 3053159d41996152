"""The modules of loopjs, in what no case shows: values, errors, wire bytes and refusals."""

import json
import subprocess
from pathlib import Path

import pytest

from loopcheck import layout
from loopcheck.processes.process import Script, decode, run_process

SCRIPTS = sorted((Path(__file__).parent / "like_node").iterdir())
LOOPJS = str(layout.program("loopjs"))


def lines_of(program, script):
    # With one thread the pool finishes work in the order it was given.
    outcome = run_process([program, "{}"], script, env={"UV_THREADPOOL_SIZE": "1"}, timeout_s=120)
    assert (outcome.status, decode(outcome.stderr)) == (0, "")
    return decode(outcome.stdout).splitlines()


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_loopjs_prints_what_node_prints(script):
    expected = lines_of("node", script)
    assert expected
    assert lines_of(LOOPJS, script) == expected


REFUSED = {
    "fs.watch": "require('fs').watch('.')",
    "fs.promises.opendir": "require('fs/promises').opendir('.')",
    "socket.resetAndDestroy": "new (require('net').Socket)().resetAndDestroy()",
    "socket.setKeepAlive": "new (require('net').Socket)().setKeepAlive(true)",
    "localPort": "require('net').connect({ path: 'nowhere', localPort: 1 })",
    "reuseAddr": "require('dgram').createSocket({ type: 'udp4', reuseAddr: true })",
    "dns.resolve4": "require('dns').resolve4('localhost')",
    "crypto.createHash": "require('crypto').createHash('sha1')",
    "zlib.createGzip": "require('zlib').createGzip()",
    "child_process.fork": "require('child_process').fork('a.js')",
    "detached": "require('child_process').spawn('true', { detached: true })",
    "readable.map": "require('stream').Readable.from([]).map(String)",
    "Atomics.waitAsync": "Atomics.waitAsync()",
    "crypto": "globalThis.crypto.subtle",
    "URL.canParse": "URL.canParse('a:')",
    "zlib.constants.Z_RLE": "require('zlib').constants.Z_RLE",
    "server.maxHeadersCount": "require('http').createServer().maxHeadersCount = 1",
    "path.win32.join": "require('path').win32.join('a')",
}


def test_what_is_left_out_throws_an_error_that_names_it():
    report = "catch (error) { console.log(error.code, error.message); }"
    text = "\n".join(f"try {{ {call}; }} {report}" for call in REFUSED.values())
    lines = lines_of(LOOPJS, Script("refused.cjs", text))
    for name, line in zip(REFUSED, lines, strict=True):
        assert line.startswith("ERR_LOOPJS_UNSUPPORTED")
        assert name in line


def test_every_member_that_node_has_is_present_or_refused_by_name(tmp_path):
    def surface(program, *arguments):
        command = [program, Path(__file__).parent / "surface.cjs", *arguments]
        finished = subprocess.run(
            command, cwd=tmp_path, input=b"", capture_output=True, timeout=120
        )
        assert finished.returncode == 0, finished.stderr
        return json.loads(finished.stdout)

    members = surface("node")
    assert ["globalThis", "Atomics", "waitAsync"] in members
    assert ["stdin", "unref"] in members
    (tmp_path / "members.json").write_text(json.dumps([*members, ["socket", "invented"]]))
    assert surface(LOOPJS, "members.json") == ["socket.invented"]


def test_every_module_can_be_imported():
    names = """buffer child_process crypto dgram dns dns/promises fs fs/promises http net os path
        stream stream/promises string_decoder zlib"""
    text = "".join(f"import 'node:{name}';\n" for name in names.split()) + "console.log('loaded');"
    assert lines_of(LOOPJS, Script("imports.mjs", text)) == ["loaded"]


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="needs /proc")
def test_openssl_is_loaded_only_when_it_is_used():
    text = """
        const maps = () => require('fs').readFileSync('/proc/self/maps', 'utf8');
        const { randomBytes } = require('crypto');
        console.log(maps().includes('libcrypto'));
        randomBytes(1);
        console.log(maps().includes('libcrypto'));
    """
    assert lines_of(LOOPJS, Script("lazy.cjs", text)) == ["false", "true"]
