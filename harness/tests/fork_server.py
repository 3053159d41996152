"""Runs loopcheck commands in forked processes, which saves each of them the time to import.

A request is a line of JSON on standard input, and its answer is a line with the exit status.
"""

import gc
import importlib
import json
import os
import sys

from loopcheck import cli

# Not `bench`, whose libraries start threads.
COMMANDS = ("run", "diff", "explain", "fuzz", "record", "compare", "merge", "list", "faults")
IMPORTED_LATE = ("psutil", "pydantic.type_adapter", "junitparser", "tomlkit")


def become(arguments, cwd, env, outputs):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for descriptor, path in enumerate([os.devnull, *outputs]):
        opened = os.open(path, os.O_RDWR)
        os.dup2(opened, descriptor)
        os.close(opened)
    sys.argv[1:] = arguments
    cli.main()


for name in COMMANDS:
    importlib.import_module(f"loopcheck.{cli.COMMANDS[name].partition(':')[0]}")
for name in IMPORTED_LATE:
    importlib.import_module(name)
gc.freeze()
for line in sys.stdin:
    if (pid := os.fork()) == 0:
        become(**json.loads(line))
    print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
