"""The names of groups and members, in any script."""

import unicodedata

from app.errors import UserError
from app.groups import limits

# Control and formatting characters, halves of surrogate pairs, and line and paragraph breaks.
_REFUSED_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Formatting characters that names do need: Persian, Indic scripts and emoji have joiners,
# Mongolian has its vowel separator, and the flags of Wales and Scotland are spelt with tags.
_NEEDED = {"\u200c", "\u200d", "\u180e", *map(chr, range(0xE0020, 0xE0080))}
# Variation selectors, the grapheme joiner, Hangul fillers and the blank Braille cell.
_INVISIBLE = {*_NEEDED, *map(chr, range(0xFE00, 0xFE10)), *"\u034f\u115f\u1160\u2800"}
_TURKISH_I = ("i\N{COMBINING DOT ABOVE}", "\N{LATIN SMALL LETTER DOTLESS I}")


def group_name(typed: str) -> str:
    return _checked(typed, "group’s name", limits.NAME_LENGTH)


def nickname(typed: str) -> str:
    return _checked(typed, "nickname", limits.NICKNAME_LENGTH)


def folded(name: str) -> str:
    """What two names share if they differ only in case, width or invisible marks."""
    lower = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    for letter in _TURKISH_I:
        lower = lower.replace(letter, "i")
    return " ".join("".join(each for each in lower if each not in _INVISIBLE).split())


def in_plain_text(name: str) -> str:
    """A right-to-left name is fenced off, or it would turn the figures beside it round."""
    if any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def _checked(typed: str, what: str, longest: int) -> str:
    for each in typed:
        if unicodedata.category(each) in _REFUSED_CATEGORIES and each not in _NEEDED:
            raise UserError(
                f"The {what} has an invisible control character in it (U+{ord(each):04X})."
                " Type it afresh, on one line."
            )
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not folded(name):
        raise UserError(f"The {what} is missing.")
    if len(name) > longest:
        raise UserError(f"The {what} can have {longest} characters; that has {len(name):,}.")
    return name
