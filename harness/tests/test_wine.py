"""The iocp target, where Wine and mingw-w64 are installed."""

import pytest


# The largest group starts first, and this is too long to be left for last.
@pytest.mark.xdist_group("windows")
def test_a_path_beyond_ascii_reaches_the_host(suite):
    suite.shorten_rounds()
    (suite.root / "né w 時.js").write_text("setTimeout(() => console.log('timer'), 1);\n")
    finished = suite.call("diff", "né w 時.js", "--target", "iocp", "--timeout", "120")
    if "apt-get install" in finished.stderr:
        pytest.skip("it needs Wine and mingw-w64")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "iocp matches Node" in finished.stdout
