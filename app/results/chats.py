"""Whose each result is: in a WhatsApp or Telegram export, or in a text with no senders."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from app.errors import UserError
from app.results.findings import NO_SENDER, Findings, LeftOut
from app.results.shared_text import find_results
from app.results.stamps import FIRST_STAMP, LAST_STAMP

_LONGEST_NAME = 80
_NAME = re.compile(rf"([^\n]{{1,{_LONGEST_NAME}}}?):\s")
_UNSEEN = ("Cc", "Cf", "Cs")
_UNNAMED = "Unknown sender"


def read_text(text: str, findings: Findings) -> None:
    """A WhatsApp message runs until the next line that begins with a time stamp."""
    sender, searched = NO_SENDER, 0
    for place, result in find_results(text):
        stamp = LAST_STAMP.match(text, searched, place)
        if stamp := stamp or (FIRST_STAMP.match(text, 0, place) if not searched else None):
            name = _NAME.match(text, stamp.end(), place)
            sender = _tidy(name[1]) if name else NO_SENDER
        findings.add(sender, result)
        searched = max(place, 1)
    if len(findings.senders) > 1 and NO_SENDER in findings.senders:
        findings.senders[_UNNAMED] = findings.senders.pop(NO_SENDER)


def read_telegram(text: str, findings: Findings) -> None:
    for message in _messages(text):
        parts = message.get("text")
        pieces = (
            part.get("text") if isinstance(part, dict) else part
            for part in (parts if isinstance(parts, list) else [parts])
        )
        words = "".join(piece for piece in pieces if isinstance(piece, str))
        for _, result in find_results(words):
            name = message.get("from")
            sender = _tidy(name[:_LONGEST_NAME]) if isinstance(name, str) else _UNNAMED
            findings.add(sender, LeftOut.FORWARDED if "forwarded_from" in message else result)


def _messages(text: str) -> Iterator[dict[str, Any]]:
    """Those of one chat's export, or of every chat in a whole account's."""
    try:
        export, _ = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        raise UserError("That Telegram export is damaged or cut short. Export it again.") from None
    account = export.get("chats")
    chats = account.get("list") if isinstance(account, dict) else [export]
    for chat in _objects(chats):
        yield from _objects(chat.get("messages"))


def _objects(items: object) -> list[dict[str, Any]]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _tidy(name: str) -> str:
    """Without marks that can't be seen, or the ~ that WhatsApp puts before a stranger's name."""
    if not name.isprintable():
        name = "".join(char for char in name if unicodedata.category(char) not in _UNSEEN)
    return " ".join(name.split()).removeprefix("~").strip() or _UNNAMED
