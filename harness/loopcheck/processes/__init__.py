"""Running programs that may be broken in any way, and leaving nothing behind."""
