"""A real PgBouncer in transaction mode, as hosted PostgreSQL often has in front."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.server import free_port, is_listening, wait_until

_CONFIGURATION = """[databases]
* = host=127.0.0.1 port={postgres_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = {folder}/users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
server_login_retry = 1
"""


def binary():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pooled(postgres, url):
    """Yields the URL of the same database through the pooler."""
    port, folder = free_port(), postgres.folder
    (folder / "users").write_text('"wordle" ""\n')
    text = _CONFIGURATION.format(postgres_port=postgres.port, port=port, folder=folder)
    (folder / "pgbouncer.ini").write_text(text)
    not_root = ["-u", "postgres"] if os.geteuid() == 0 else []
    with subprocess.Popen([binary(), "-q", *not_root, folder / "pgbouncer.ini"]) as pooler:
        try:
            wait_until(lambda: pooler.poll() is not None or is_listening(port))
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            pooler.kill()
