"""Playing from different phones: what the server and the page both know about a room. See docs/rooms.md."""
