"""What screens are made of: words, controls, blocks, effects, and the types that cross the bridge."""
