"""Language models, and connections to assistants."""
