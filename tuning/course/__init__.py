"""Finds the real positions of the course, and proves that each exercise needs its technique."""
