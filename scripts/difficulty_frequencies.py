"""Write how common each accepted word is (data/difficulty_frequencies.csv).

Run as `python -m scripts.difficulty_frequencies`, with the dependency group `pool` installed.
Then fit the difficulty again.
"""

from wordfreq import zipf_frequency

from app.rules.words import accepted_words
from app.solver.difficulty.traits import FREQUENCIES, LOWEST_ZIPF


def main() -> None:
    zipfs = {word: round(zipf_frequency(word, "en"), 1) for word in sorted(accepted_words())}
    rows = (f"{word},{zipf}\n" for word, zipf in zipfs.items() if zipf > LOWEST_ZIPF)
    FREQUENCIES.write_text("word,zipf\n" + "".join(rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
