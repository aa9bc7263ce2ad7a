"""What one open page knows."""
