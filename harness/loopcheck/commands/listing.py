"""`loopcheck list`."""

from loopcheck.targets import target_entries
from loopcheck.terminal import say, table


def list_suite() -> None:
    """Show the targets."""
    rows = [[name, entry.evidence, entry.about] for name, entry in target_entries().items()]
    say(table([["target", "evidence", ""], *rows], text_columns=3))
