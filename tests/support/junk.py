"""The names of the fields that routes read, and values that have broken web apps."""

_FIELD_NAMES = """
    assisted attempt after all answer back before brought code colours confirm csv date
    difficulty draft edition file from game guess hard hard_mode hard_turns high_contrast
    import_id letters made_of measure member method month name nickname offset opening page
    password play player q replace results reveal scope sender size solutions_only source
    spoilers stale stand_in status step text theme to token tried turn unlink use week word
    words year yellow zone
"""
FIELDS = _FIELD_NAMES.split()
NASTY = [
    *("", " ", "0", "1", "-1", "7", "999999", "9" * 19, "9" * 5000, "1e309", "NaN", "٣", "²"),
    *("\0", "cr\0ne", "сrаnе", "ｃｒａｎｅ", "\N{KELVIN SIGN}nife", "İİİİİ", "ß" * 10, "🟩" * 5),
    *("0000-00-00", "0001-01-01", "9999-12-31", "2022-02-30", "2022-W04-2", "2022-01-25"),
    *("../../etc/passwd", "America", "Etc/GMT-14", "x|999", "x|-0", "%00", "\r\nX: y", "\0" * 20),
    *("' OR 1=1 --", "<script>", "{{7*7}}", "=1+1", "http://[", "A" * 20, "A" * 32, "crane"),
]
