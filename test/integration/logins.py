"""Roles that reach the test server as real clients do: by TCP and password."""

import os
import secrets
from dataclasses import dataclass


@dataclass
class Login:
    user: str
    password: str
    dbname: str
    port: str
    host: str = "127.0.0.1"

    def environment(self):
        return os.environ | {
            "PGHOST": self.host,
            "PGPORT": self.port,
            "PGUSER": self.user,
            "PGPASSWORD": self.password,
            "PGDATABASE": self.dbname,
        }


def create_login(db, user):
    login = Login(user, secrets.token_hex(), db.name, os.environ["PGPORT"])
    db.run(f"CREATE ROLE {user} LOGIN PASSWORD '{login.password}'")
    return login


def create_reader(db, views):
    """A role that may read these views, but not their tables, and not write."""
    login = create_login(db, "reader")
    db.run(f"""
        ALTER ROLE reader SET default_transaction_read_only = on;
        REVOKE TEMPORARY ON DATABASE {db.name} FROM PUBLIC;
        GRANT SELECT ON {views} TO reader;
    """)
    return login
