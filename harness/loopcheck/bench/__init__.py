"""`loopcheck bench`: loops beside their peers, whole runtimes, and the harness itself."""
