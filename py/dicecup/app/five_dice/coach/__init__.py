"""The coach in the page: hints, reviews, drills and habits. A launch loads none of it."""
