"""The whole page as plain Python: requests in; views, writes and effects out. It does no I/O."""

from dicecup.app.late import defer_modules

defer_modules()
