"""Getting the text out of what a player uploads, and reading it as whatever it is."""

import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import NamedTuple

from app import text_files
from app.errors import UserError
from app.results import chats, history
from app.results.findings import Findings, Sender

MOST_BYTES = 25_000_000  # of a file, and of all that a zip holds
WITHOUT_MEDIA = "If it is a chat, export without media and try again."
TOO_LARGE = f"That is larger than the limit of {MOST_BYTES // 10**6} MB. {WITHOUT_MEDIA}"

_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp", re.DOTALL)
_TEXT_FILES = (".txt", ".json", ".csv")
_JSON_OBJECT = re.compile(r'^\s{0,99}(\{)\s{0,99}"', re.MULTILINE)
_ABOVE_THE_JSON = 300  # characters, such as a code fence that was copied with it
_WEB_PAGE = re.compile(r"\s{0,99}<!doctype html", re.IGNORECASE)


class Reading(NamedTuple):
    senders: dict[str, Sender]  # NO_SENDER alone, unless it is a chat
    is_history: bool = False


def read_file(content: bytes, newest: int) -> Reading:
    """Results up to the puzzle `newest`, or a UserError that says why there are none."""
    if len(content) > MOST_BYTES:
        raise UserError(TOO_LARGE)
    if content.startswith((b"PK\3\4", b"PK\5\6")):
        content = _unzipped(content)
    if _PICTURE.match(content):
        raise UserError("That is a photo or a video. Results have to be text, or a chat’s export.")
    text = text_files.decode(content)
    if content.startswith(b"%PDF") or "\0" in text[:4096]:
        raise UserError("That isn’t a text file. Bring a chat’s export, or paste your results.")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _read(text, Findings(newest))


def _read(text: str, findings: Findings) -> Reading:
    if _WEB_PAGE.match(text):
        raise UserError("That is a web page. In Telegram’s export, choose the format JSON.")
    if header := history.find_header(text):
        start, delimiter = header
        history.read_history(text[start:], delimiter, findings)
    elif export := _JSON_OBJECT.search(text, 0, _ABOVE_THE_JSON):
        chats.read_telegram(text[export.start(1) :], findings)
    else:
        chats.read_text(text, findings)
    if not findings.senders:
        raise UserError("There is no Wordle result in that. One begins like “Wordle 1,234 4/6”.")
    return Reading(findings.senders, is_history=header is not None)


def _unzipped(content: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                limit = f"more than the limit of {MOST_BYTES // 10**6} MB"
                raise UserError(f"That zip unpacks to {limit}. {WITHOUT_MEDIA}")
            texts = list(filter(_is_text, archive.infolist()))
            if not texts:
                raise UserError("That file has no chat in it. Bring a chat’s export, or a CSV.")
            chat = max(texts, key=lambda member: (_is_named_as_a_chat(member), member.file_size))
            with archive.open(chat) as file:
                return file.read(chat.file_size)  # no further, whatever it really holds
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise UserError("That zip is damaged, cut short or locked. Export it again.") from None


def _is_text(member: zipfile.ZipInfo) -> bool:
    name = PurePosixPath(member.filename.lower())
    # Other ways of packing can't be unpacked a little at a time, and no phone uses them.
    plainly_packed = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return plainly_packed and name.suffix in _TEXT_FILES and not name.name.startswith(".")


def _is_named_as_a_chat(member: zipfile.ZipInfo) -> bool:
    name = PurePosixPath(member.filename.lower()).name
    return name in ("_chat.txt", "result.json") or "whatsapp" in name
