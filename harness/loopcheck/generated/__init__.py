"""Programs that are made from a seed."""
