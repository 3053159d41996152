"""Scripts whose output is no matter of order, and so no case, run on Node and on loopjs."""

from pathlib import Path

import pytest

from loopcheck import layout
from loopcheck.processes.process import decode, run_process

SCRIPTS = sorted((Path(__file__).parent / "like_node").iterdir())


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_loopjs_prints_what_node_prints(script):
    node, loopjs = (
        run_process([program, "{}"], script, timeout_s=120)
        for program in ("node", str(layout.program("loopjs")))
    )
    assert node.status == 0, decode(node.stderr)
    assert decode(loopjs.stdout + loopjs.stderr) == decode(node.stdout)
