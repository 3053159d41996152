"""A run of the suite: what it covers, carrying it out, and reporting it."""
