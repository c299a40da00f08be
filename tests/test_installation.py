"""The app works away from its checkout: from a wheel, from git, and as the Dockerfile builds it."""

import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.player import SUGAR
from tests.support.server import Server

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def assert_serves_the_whole_site(server):
    with server.player() as player:
        won = player.post(f"{SUGAR}/guess", data={"guess": "sugar"}, follow_redirects=True)
        assert 'data-status="won"' in won.text
        for address in ("/archive", f"{SUGAR}/review", "/static/site.css", "/admin/login"):
            assert player.get(address).status_code == 200


@pytest.fixture
def new_database(empty_database):
    """Here the server has to make its own tables."""
    return empty_database


@pytest.fixture
def source(tmp_path):
    """The files that git knows of, as they are now."""
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).exists(), names.splitlines()):
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Shared, so that the libraries are compiled once."""
    folder = tmp_path_factory.mktemp("venv")
    run(find_uv_bin(), "venv", "--python", sys.executable, folder)
    return folder


def as_wheel(source):
    run(find_uv_bin(), "build", "--out-dir", source.parent / "dist", source)
    return next((source.parent / "dist").glob("*.whl"))


def as_git_url(source):
    git = ("git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@localhost")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *arguments)
    return f"git+{source.as_uri()}"


@pytest.mark.only_on("postgresql")
def test_a_copy_installed_from_a_wheel_serves_the_whole_site(environment, source, venv):
    assert_installs_and_serves(as_wheel, source, venv)


@pytest.mark.only_on("sqlite")
def test_a_copy_installed_from_git_serves_the_whole_site(environment, source, venv):
    assert_installs_and_serves(as_git_url, source, venv)


def assert_installs_and_serves(package, source, venv):
    afresh = ("--reinstall-package", "wordle-replay")
    run(find_uv_bin(), "pip", "install", "--python", venv, *afresh, package(source))
    shutil.rmtree(source)
    command = shutil.which("wordle-replay", path=f"{venv / 'bin'}{os.pathsep}{venv / 'Scripts'}")
    assert run(command, "answers", "show", "220", cwd=venv) == "sugar\n"
    with Server({}, command=[command], cwd=venv) as server:
        assert_serves_the_whole_site(server)


@pytest.mark.only_on("sqlite")
def test_the_dockerfiles_steps_give_a_healthy_site(environment, source, tmp_path):
    """Replays the build in a clean folder. Steps that need the base image itself are left out."""
    image, work = tmp_path / "image", tmp_path / "image/source"
    work.mkdir(parents=True)
    text = (source / "Dockerfile").read_text().replace("/opt/wordle", f"{image}/opt/wordle")
    lines = [
        line.split(" ", 1) for line in text.replace("=/data", f"={image}/data").splitlines() if line
    ]
    steps = dict(lines)
    assert [keyword for keyword, _ in lines].count("FROM") == 2
    assert (steps["USER"], steps["VOLUME"]) == ("wordle", "/data")

    for keyword, rest in lines:
        if keyword == "COPY" and not rest.startswith("--from"):
            *names, target = rest.split()
            for name in names:
                copy = shutil.copytree if (source / name).is_dir() else shutil.copy
                copy(source / name, work / target)
        elif keyword == "ENV":
            for setting in os.path.expandvars(rest).split():
                environment.setenv(*setting.split("=", 1))
        elif rest.startswith("uv "):
            run(find_uv_bin(), *shlex.split(rest)[1:], "--python", sys.executable, cwd=work)
    shutil.rmtree(work)

    command = [part.replace("0.0.0.0", "127.0.0.1") for part in json.loads(steps["CMD"])]
    assert shutil.which(command[0]).startswith(str(image))
    with Server({}, command=command, cwd=image) as server, socket.socket() as dead_proxy:
        assert_serves_the_whole_site(server)
        dead_proxy.bind(("127.0.0.1", 0))
        proxy = {"http_proxy": f"http://127.0.0.1:{dead_proxy.getsockname()[1]}", "no_proxy": ""}
        check = steps["HEALTHCHECK"].partition(" CMD ")[2].replace("8000", str(server.port))
        run(*json.loads(check), env=os.environ | proxy)
    assert subprocess.run(json.loads(check), capture_output=True).returncode != 0


def test_make_names_the_package_that_a_bare_python_lacks(require, tmp_path):
    """Debian's python3 comes with neither of these two modules."""
    require(shutil.which("make"), "make")
    for module in ("pip", "ensurepip"):
        (tmp_path / f"{module}.py").write_text("raise ImportError")
    make = ["make", "-f", ROOT / "Makefile", f"PYTHON={sys.executable}", ".tools/bin/uv"]
    done = subprocess.run(make, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode != 0, "apt install python3-venv" in done.stderr) == (True, True)
