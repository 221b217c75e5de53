"""What a tap or a key does."""
