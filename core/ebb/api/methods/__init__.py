"""The public methods of `Store`, in flat groups. None inherits from or calls another."""
