"""Automatic recall and capture. The user waits for a hook, so these modules import little."""
