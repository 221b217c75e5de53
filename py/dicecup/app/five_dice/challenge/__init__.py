"""What a challenge is made of: its link, the invitation, the score, and a rematch."""
