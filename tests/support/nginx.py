"""A real nginx, configured by the block in docs/running.md."""

import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.server import free_port, is_listening, wait_until

RUNNING = Path(__file__).parents[2] / "docs/running.md"
_AROUND = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{ {folders} {block} }}"""
_NEW_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


class Proxy(NamedTuple):
    url: str
    trust: ssl.SSLContext


def binary():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@contextmanager
def documented_proxy(folder, site_port):
    """Only the two ports and the certificate's folder differ from the documented block."""
    port = free_port()
    (block,) = re.findall(r"```nginx\n(.*?)```", RUNNING.read_text(encoding="utf-8"), re.DOTALL)
    ours = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{site_port}",
        "/etc/letsencrypt/live/wordle.example.org": str(folder),
    }
    for documented, replacement in ours.items():
        assert documented in block
        block = block.replace(documented, replacement)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(_AROUND.format(folders=folders, block=block))
    subprocess.run(_NEW_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)

    with subprocess.Popen([binary(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or is_listening(port))
            trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
            yield Proxy(f"https://127.0.0.1:{port}", trust)
        finally:
            nginx.kill()
