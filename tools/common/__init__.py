"""What the checks, the benchmarks and the trainers share."""
