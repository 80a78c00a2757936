"""The steps of docs/releases.md that need a program."""
