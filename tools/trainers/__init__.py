"""What makes the weights and the fitted constants of the engines."""
