"""Figures as people read them."""

TIMES = "\N{MULTIPLICATION SIGN}"


def digits(value: float) -> str:
    """Three significant digits, and never an exponent."""
    return f"{value:,.{2 if value < 9.995 else 1 if value < 99.95 else 0}f}"


def duration(nanoseconds: float) -> str:
    for unit, size in (("s", 1e9), ("ms", 1e6), ("µs", 1e3)):
        if nanoseconds >= size * 0.9995:
            return f"{digits(nanoseconds / size)} {unit}"
    return f"{digits(nanoseconds)} ns"


def ratio(value: float) -> str:
    return digits(value) + TIMES


def mebibytes(size: float) -> str:
    return f"{digits(size / 2**20)} MiB"
