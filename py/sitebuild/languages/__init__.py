"""The catalogue of messages, and the file that the page downloads for each language but English."""
