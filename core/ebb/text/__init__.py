"""Plain-text analysis in English and Chinese. Needs no model and no store."""
