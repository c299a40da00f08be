"""Simulated results and chats, as people keep them."""

import io
import zipfile
from random import Random

from app.rules import days
from tests.support.player import Page

_SQUARES = str.maketrans("GY-", "🟩🟨⬛")
_REMARKS = (
    "Good morning ☀️",
    "That one was hard, I had four letters in the middle row and still couldn’t handle it",
    "Who is picking up the cake on 3/6? I can be there by 18:30",
    "<Media omitted>",
    "Haha 😂😂",
    "Shopping:\n- bread\n- 2 candles\n- noodles",
    "Did you do the Wordle today? No spoilers please",
    "See https://example.org/articles/2024/03/15/a-long-read-about-puzzles",
)


def rows_for(score):
    """Colours that fit a score from 1 to 7, where 7 is a loss."""
    misses = ["-Y---", "Y-G--", "--GY-", "G-G-Y", "GGG--", "GGGG-"]
    return misses if score == 7 else [*misses[: score - 1], "GGGGG"]


def shared(number, score=4, hard=False):
    grid = "\n".join(row.translate(_SQUARES) for row in rows_for(score))
    return f"Wordle {number:,} {'X' if score == 7 else score}/6{'*' * hard}\n\n{grid}"


def message(name, text, number=220):
    return f"{days.date_of(number):%d/%m/%Y}, 08:15 - {name}: {text}\n"


def chat(**numbers_by_name):
    """An Android export in which each sender won those puzzles in four."""
    return "".join(
        message(name.replace("_", " "), shared(number), number)
        for name, numbers in numbers_by_name.items()
        for number in numbers
    )


def family_chat(size, results, seed=1):
    """About `size` bytes, with that many results from eight senders among much talk."""
    random, parts, written = Random(seed), [], 0
    for index in range(results):
        number, name = index // 8 % 2000, f"Player {'ABCDEFGH'[index % 8]}"
        parts.append(message(name, shared(number, random.randint(2, 7)), number).encode())
        written += len(parts[-1])
        while written < size * (index + 1) / results:
            parts.append(message(name, random.choice(_REMARKS), number).encode())
            written += len(parts[-1])
    return b"".join(parts)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def upload(player, content, name="chat.txt"):
    """The preview of a file."""
    content = content.encode() if isinstance(content, str) else content
    return player.post("/import", file=(io.BytesIO(content), name))


def confirm(player, preview: Page, sender=None):
    fields = {"results": preview.soup.find(attrs={"name": "results"})["value"]}
    return player.post("/import", **fields, **({"sender": sender} if sender else {}))


def bring(player, *texts):
    return confirm(player, player.post("/import", text="\n".join(texts)))
