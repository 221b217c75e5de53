"""Statistics, XP, achievements and weeks, all derived from records."""
