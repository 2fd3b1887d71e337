"""Reports, all computed on demand."""
