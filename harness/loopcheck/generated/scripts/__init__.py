"""Generated JavaScript programs."""
