"""What the coach says: hints, reasons and reviews. A launch loads none of it."""
