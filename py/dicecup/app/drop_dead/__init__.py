"""Drop Dead in the page: its setup, table, computer turns, scorepad and links."""
