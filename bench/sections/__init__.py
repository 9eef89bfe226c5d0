"""Each module's run() measures one question, and returns its Markdown."""
