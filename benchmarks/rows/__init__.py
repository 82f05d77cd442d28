"""One module for each row. Its `run` prints the details, and yields how each target fared."""
