"""What the product does, a feature to a room. None imports another: they meet through intents."""
