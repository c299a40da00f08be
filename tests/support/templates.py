"""Compiling each template once for the run, where each test's app would do it again."""

from jinja2 import BytecodeCache


class _InMemory(BytecodeCache):
    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


COMPILED_TEMPLATES = _InMemory()
