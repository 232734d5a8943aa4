"""Another program in the middle of a write to the database."""

import sqlite3
from contextlib import closing, contextmanager


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
