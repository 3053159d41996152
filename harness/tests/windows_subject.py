"""A stand-in runtime for Windows. A case's name says how it misbehaves."""

import faulthandler
import os
import subprocess
import sys
import time
from pathlib import Path

here, name = Path(sys.argv[1]), Path(sys.argv[2]).stem
if name in ("stray", "hang"):
    code = "import time; print(flush=True); time.sleep(600)"
    flags = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
    daemon = subprocess.Popen(
        [sys.executable, "-S", "-c", code, f"daemon-of-{here.parent.name}"],
        cwd=here.anchor,
        stdout=subprocess.PIPE,
        creationflags=flags,
    )
    daemon.stdout.readline()
    Path("read-only").touch(0o444)
    with (here / "pids").open("a") as pids:
        print(daemon.pid, file=pids)
# In text mode, so with CRLF.
print("one\ntwo", flush=True)
if name == "hang":
    time.sleep(600)
if name == "crash":
    faulthandler._read_null()
while name == "flood":
    print("x" * 100_000)
if name == "path":
    print(sys.argv[2], os.environ["TEMP"])
os._exit(-1 if name == "minus-one" else 0)
