"""The conformance and benchmark suite for Node.js-style event loops.

Each package builds only on those above it, and on the helper modules beside this one.

    processes   runs a program that may be broken
    corpus      reads cases, rules and features, and compares traces
    subjects    starts the loops and runtimes that are judged
    oracle      asks real Node, and keeps its recordings
    generated   makes programs from a seed, and cases from tables
    runs        gives verdicts, and reports them
    commands    run, record, diff, merge, list and exec
    explain, fuzz, faults, bench    each holds one command, with all that only it needs
    compare, report                 read the results of the others
"""

__version__ = "0.2.0"
