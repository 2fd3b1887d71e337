"""The reader: a small trained model that finds facts in what people type. See docs/reader.md."""
