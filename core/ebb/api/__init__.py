"""The public methods of `ebb.Store`, one module for each group."""
