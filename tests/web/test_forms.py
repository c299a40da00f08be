import tracemalloc
from io import BytesIO
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from werkzeug.exceptions import RequestEntityTooLarge

from app.web.application import Application


def read(body):
    environ = {
        "CONTENT_TYPE": "application/x-www-form-urlencoded",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": BytesIO(body),
    }
    return list(Application.request_class(environ).form.items(multi=True))


@given(name=st.text(), text=st.text("a %+&=\r\né🟩", min_size=1), shift=st.integers(0, 12))
@settings(max_examples=30)
def test_a_large_form_reads_as_it_was_written(name, text, shift):
    fields = [(f"x{name}", "a" * shift + text * (20_000 // len(text))), ("blank", "")]
    assert read(urlencode(fields).encode()) == fields


def test_a_large_form_takes_only_a_few_times_its_size_in_memory():
    body = urlencode({"text": "🟩" * 30_000}).encode()
    tracemalloc.start()
    try:
        read(body)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * len(body)


def test_a_large_form_cannot_be_all_fields():
    with pytest.raises(RequestEntityTooLarge):
        read(b"a=1&" * 10_000)
