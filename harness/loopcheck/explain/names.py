"""What the hosts' labels are called in the table, and the notes that explain some of them."""

UNKNOWN_JOB = "await or inner job"

# The callbacks that nothing scheduled.
UNSCHEDULED = {
    "runEntry": "script",
    "emitBeforeExit": "beforeExit listeners",
    "emitExit": "exit listeners",
    "uncaught": "uncaught exception",
}

# Node's labels come first, and loopjs's after them.
_LABELS_OF = {
    "TCP server": "TCPSERVERWRAP TCPServerWrap",
    "TCP socket": "TCPWRAP TCPSocketWrap",
    "pipe server": "PIPESERVERWRAP",
    "pipe": "PIPEWRAP PipeWrap",
    "terminal": "TTYWRAP",
    "UDP socket": "UDPWRAP UDPWrap",
    "connect": "TCPCONNECTWRAP PIPECONNECTWRAP ConnectWrap",
    "write": "WRITEWRAP SimpleWriteWrap",
    "send": "UDPSENDWRAP SendWrap",
    "shutdown": "SHUTDOWNWRAP SimpleShutdownWrap",
    "file request": "FSREQCALLBACK FSREQPROMISE FSReqCallback FSReqPromise",
    "close": "FILEHANDLECLOSEREQ CloseReq",
    "file watcher": "FSEVENTWRAP STATWATCHER",
    "DNS lookup": "GETADDRINFOREQWRAP GETNAMEINFOREQWRAP GetAddrInfoReqWrap",
    "DNS query": "QUERYWRAP",
    "child process": "PROCESSWRAP ProcessWrap",
    "signal watcher": "SIGNALWRAP SignalWrap",
    "message port": "MESSAGEPORT MessagePort",
    "worker": "WORKER",
    "HTTP server input": "HTTPINCOMINGMESSAGE",
    "HTTP client input": "HTTPCLIENTREQUEST",
    "TLS socket": "TLSWRAP",
    "zlib": "ZLIB Zlib",
    "pbkdf2": "PBKDF2Job",
    "randomBytes": "RANDOMBYTESREQUEST RandomBytesJob",
}
_NAMES = {label: name for name, labels in _LABELS_OF.items() for label in labels.split()}
_FILE_STEPS = ("file request", "close")

_ADOPTION = (
    "adoption: a promise was resolved with another, as when an async function or a then callback "
    "returns one. That takes two microtasks: one subscribes to the other promise, and one passes "
    "its result on."
)
_SKIPPED = (
    "(skipped): a then with no handler for a rejection, or a catch on a fulfilled promise, still "
    "takes a microtask to pass the result on."
)
NOTES = {
    "adoption: subscribe": _ADOPTION,
    "adoption: settle": _ADOPTION,
    "then (skipped)": _SKIPPED,
    "catch (skipped)": _SKIPPED,
    "finally: result": "finally: result: finally awaits its callback's result before it settles.",
    UNKNOWN_JOB: f"{UNKNOWN_JOB}: loopjs cannot tell an await from a job of the engine's own, "
    "such as the two that it takes to resolve a promise with another.",
}


def io_name(label: str, operation: str, call: str) -> str:
    """A step of a file operation is named as in "readFile: open"."""
    name = _NAMES.get(label) or label.removesuffix("REQUEST").lower()
    if name not in _FILE_STEPS:
        return name
    step = call or name
    return f"{operation}: {step}" if operation not in ("", step) else step
