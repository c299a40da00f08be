"""Sites to measure: simulated ones, kept between runs, and the real server on them."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.report import WORK
from tests.support.server import COMMAND

PASSWORD = "benchmark"
DATABASE = "wordle.sqlite3"


def environment(folder: Path) -> dict[str, str]:
    """Settings that leave nothing to the developer's own."""
    return {name: "" for name in os.environ if name.startswith("WORDLE_")} | {
        "WORDLE_DATA_DIR": str(folder),
        "WORDLE_FEED_URL": "off",
        "WORDLE_RATE_LIMITS": "off",
        "WORDLE_ADMIN_PASSWORD": PASSWORD,
    }


def simulated(guesses: int) -> Path:
    """The data folder of `wordle-replay demo --guesses N`, made on first use."""
    folder, draft = WORK / f"demo-{guesses}", WORK / "unfinished"
    if not folder.exists():
        shutil.rmtree(draft, ignore_errors=True)
        demo = [*COMMAND, "demo", "--guesses", str(guesses)]
        subprocess.run(demo, env=os.environ | environment(draft), check=True)
        draft.rename(folder)
    return folder


@contextmanager
def scratch(copy_of: Path | None = None) -> Iterator[Path]:
    """A data folder to write in, on the same disk as the others."""
    WORK.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        if copy_of:
            shutil.copytree(copy_of, folder, dirs_exist_ok=True)
            os.sync()  # or the first checkpoint would pay for the copy
        yield Path(folder)
