"""The real server and app, with shorter time limits and a few routes that misbehave on purpose."""

import hashlib
import os

import click
from flask import request

from app.server import bodies, front, processes, served_app
from app.web import security
from app.web.downloads import csv_download

TOO_LARGE = "An essay can be 25 MB."
FORM = """<form method="post" enctype="multipart/form-data">
<input type="file" name="file"><button>Send</button></form>"""


def trial_app():
    bodies.STALL_SECONDS = front.READER_SECONDS = int(os.environ["TRIAL_STALL_SECONDS"])
    bodies.SPOOL_BYTES = 150_000_000
    app = served_app()

    @app.route("/essay", methods=["GET", "POST"])
    @security.takes_up_to(25_100_000, TOO_LARGE)
    def essay():
        if request.method == "GET":
            return FORM
        file = request.files.get("file")
        return hashlib.sha256(file.read() if file else request.form["text"].encode()).hexdigest()

    @app.get("/rows.csv")
    def rows():
        """200 MB, unless it ends at row `last` or fails at row `broken`."""

        def numbered():
            try:
                for number in range(request.args.get("last", 20_000, int)):
                    if number == request.args.get("broken", type=int):
                        raise RuntimeError("broken on purpose")
                    yield [number, "x" * 10_000]
            finally:
                app.logger.info("%s ended at row %d", name, number)

        name = request.args.get("name")
        return csv_download("rows", ["number", "filler"], numbered())

    return app


@click.command()
@click.option("--port", type=int)
@click.option("--workers", type=int)
def main(port, workers):
    processes.run(trial_app, "127.0.0.1", port, workers)


if __name__ == "__main__":
    main()
