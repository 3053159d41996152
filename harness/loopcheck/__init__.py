"""The conformance and benchmark suite for Node.js-style event loops.

Each package builds on those above it, and on the modules beside this one.

    processes   runs a program that may be broken
    corpus      reads cases, rules and features, and compares traces
    subjects    starts the loops and runtimes that are judged
    oracle      asks real Node, and keeps its recordings
    runs        gives verdicts, and reports them
    commands    run, record, diff, merge, compare and list

explain, fuzz, faults, bench and report each hold one command with all that only it needs.
"""

__version__ = "0.1.0"
