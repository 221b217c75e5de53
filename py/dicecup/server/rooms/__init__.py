"""The server's side of rooms: it keeps each log, deals the dice and plays the computers. See docs/rooms.md."""
