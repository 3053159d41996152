"""The iocp target, where Wine and mingw-w64 are installed."""

import os
import subprocess
import sys

import pytest

from loopcheck import layout


def test_a_path_beyond_ascii_reaches_the_host(tmp_path):
    script = tmp_path / "né w 時.js"
    script.write_text("setTimeout(() => console.log('timer'), 1);\n")
    finished = subprocess.run(
        [sys.executable, "-P", "-m", "loopcheck", "diff", script, "--target", "iocp"],
        env={**os.environ, "PYTHONPATH": str(layout.PACKAGE.parent)},
        capture_output=True,
        text=True,
    )
    if "apt-get install" in finished.stderr:
        pytest.skip("it needs Wine and mingw-w64")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "iocp matches Node" in finished.stdout
