"""A queue's process. It runs pickled calls from standard input, and ends when that closes."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress

from app.errors import UserError


def main(niceness: int) -> None:
    # The server ends us by closing the pipe, once its requests in flight have their answers.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    calls, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with suppress(EOFError, BrokenPipeError):
        # Reading the first call imports its code, which would take ages at low priority.
        call = pickle.load(calls)
        if hasattr(os, "nice"):
            os.nice(niceness)
        while True:
            reply: tuple[object, Exception | None]
            try:
                reply = (call(), None)
            except Exception as error:
                if not isinstance(error, UserError):
                    error.add_note("".join(traceback.format_tb(error.__traceback__)))
                reply = (None, error)
            replies.write(pickle.dumps(reply))
            replies.flush()
            call = pickle.load(calls)


if __name__ == "__main__":
    main(int(sys.argv[1]))
