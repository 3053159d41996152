"""`loopcheck faults`: measuring whether the cases catch wrong loops and runtimes."""
