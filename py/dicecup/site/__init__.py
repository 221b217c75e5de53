"""The built site that an installed package carries: its settings, its export, and a server for it."""


class SiteError(Exception):
    """A request about the site that cannot be met, with the reason in words."""
