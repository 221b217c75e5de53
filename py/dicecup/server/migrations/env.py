"""Alembic runs this file. The connection, and its transaction, come from `Database`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
