"""Playing from different phones, on a site that has a server. Only `feature` loads before a room is wanted."""
