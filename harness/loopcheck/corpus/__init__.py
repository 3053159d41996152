"""The cases, the rules and features that they name, and the traces that they print."""
