"""What a challenge is made of: its link, its sender's name, and the score. A launch loads none of it."""
