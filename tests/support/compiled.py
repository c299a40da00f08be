"""Compiling each template and route once for the run, where each test's app would do it again."""

from jinja2 import BytecodeCache
from werkzeug.routing import Rule


class _InMemory(BytecodeCache):
    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


COMPILED_TEMPLATES = _InMemory()

_compile_builder, _builders = Rule._compile_builder, {}


def cached_builder(rule, append_unknown=True):
    """In place of Werkzeug's own, which is nine tenths of the cost of making an app."""
    key = (rule.rule, repr(rule.defaults), append_unknown)
    if key not in _builders:
        _builders[key] = _compile_builder(rule, append_unknown)
    return _builders[key]
