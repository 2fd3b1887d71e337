"""What can be read off a store: gists, summaries, weak links and experiments. Nothing is kept."""
