"""What is on screen, and its wording: one module for each screen."""
