"""The whole page as plain Python: requests in; views, writes and effects out. It does no I/O."""
