"""Checks of the built program, most of them against other programs."""
