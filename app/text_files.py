"""Decoding text however an editor, a spreadsheet or a shell saved it."""

import codecs


def decode(content: bytes) -> str:
    try:
        return content.decode(_encoding_of(content))
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")  # older Excel and Notepad


def _encoding_of(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in content[:2]:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return "utf-8-sig"
