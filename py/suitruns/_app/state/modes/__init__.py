"""What the page is doing, as one value. Only `transitions` changes it."""
