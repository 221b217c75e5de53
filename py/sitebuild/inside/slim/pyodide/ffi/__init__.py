"""Only strings cross the bridge, so nothing here is needed."""
