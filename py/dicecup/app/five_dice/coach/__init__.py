"""The coach as a teacher: coached games, drills and habits. A launch loads none of it."""
