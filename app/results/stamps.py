"""The time stamp that begins each message of a WhatsApp export.

It has to be recognised but never understood, so one loose pattern serves every locale. The forms
are those that Loris Bettazza's whatsapp-chat-parser handles.
"""

import re

_SPACE = r"[^\S\n]"
_UNSEEN = "[\ufeff\u200e\u200f\u202a-\u202e]{0,3}"
_MARK = r"\u200f?[-/.] ?"
_DATE = rf"\d{{1,4}}{_MARK}\d{{1,2}}(?:{_MARK}\d{{1,4}})?\.?"  # copied messages have no year
_WORDS = r"[^\d\n:\]-]{0,16}?"  # such as "um", "klo" or "p. m."
_TIME = rf"{_WORDS}\d{{1,2}}(?:[:.]| h )\d\d(?:[:.]\d\d)?{_WORDS}"
_STAMP = (
    rf"{_UNSEEN}(?:\[?{_UNSEEN}{_DATE}[,،]?{_SPACE}{_TIME}(?:\]|{_SPACE}[-–]|:(?!\d))"
    rf"|\[{_TIME},{_SPACE}{_DATE}\])"  # messages copied from WhatsApp Web
)

FIRST_STAMP = re.compile(_STAMP)
NEXT_STAMP = re.compile(rf"\n{_STAMP}")
LAST_STAMP = re.compile(rf"(?s:.*)\n{_STAMP}")  # goes to the end of the text and works back
