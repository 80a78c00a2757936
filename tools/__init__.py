"""Programs for those who work on Langkah. `python3 -m tools` lists them."""
