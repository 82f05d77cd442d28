"""Skulker beside its peers. Run `python3 -m benchmarks --help` from the top of the repository."""
