"""What assistants recall, as it happens, and what each may read."""
