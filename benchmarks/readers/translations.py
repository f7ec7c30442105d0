"""Chooses what a language model is to translate: `python -m benchmarks.readers.translations WORK`.

It writes WORK/translations/LANGUAGE.en.tsv, with a number and a text on each line. The translation goes beside it, as
LANGUAGE.tsv. Most of the texts are other people's, so none of these files is in the repository.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.readers.lessons import StanceLesson, Theme, read, write

# So many themes in each. The model knows some thirty other languages only from its own training.
THEMES = {"de": 55, "fr": 50, "es": 50, "pl": 45, "ja": 42, "zh-Hant": 32, "zh-Hans": 22, "it": 30, "nl": 26, "pt": 26}
THEMES |= {"ru": 28, "ar": 24, "tr": 20, "sv": 20, "ko": 16, "fi": 16, "cs": 16, "id": 14, "hi": 10}
TUNED_IN = ("de", "fr", "es", "pl", "ja")
_ANSWERS, _LONGEST, _LABELS, _CODES, _TUNING_TEXTS = 36, 32, 24, 18, 50


def shortened(theme: Theme, dice: random.Random) -> Theme:
    """A few of its short answers, with their commonest phrases and some points."""
    rows = [row for row, own in enumerate(theme.answers) if len(" ".join(own).split()) <= _LONGEST][:_ANSWERS]
    uses = Counter(phrase for row in rows for phrase in theme.phrases[row])
    labels = sorted(uses, key=lambda each: -uses[each] - dice.random() - 0.7 * (" " in each))[:_LABELS]
    codes = dice.sample(theme.codes, min(_CODES, len(theme.codes)))
    return theme._replace(
        answers=[[" ".join(theme.answers[row])] for row in rows],
        phrases=[[each for each in theme.phrases[row] if each in labels] for row in rows],
        labels=labels,
        claims=dice.sample(theme.claims, min(_CODES - len(codes) + 4, len(theme.claims))),
        codes=codes,
    )


def texts_of(theme: Theme) -> Iterator[str]:
    yield from (theme.question, *(own[0] for own in theme.answers), *theme.labels, *theme.claims)
    yield from (wording for wording, _ in theme.codes)


def translator(work: Path, language: str) -> dict[str, str]:
    """From the English texts, with their spaces made plain."""
    english, other = (
        dict(line.partition("\t")[::2] for line in (work / "translations" / name).read_text("utf-8").splitlines())
        for name in (f"{language}.en.tsv", f"{language}.tsv")
    )
    return {text: other[number].strip() for number, text in english.items() if other.get(number, "").strip()}


def main(work: Path) -> None:
    dice = random.Random(0)
    every = [shortened(Theme(*row), dice) for row in read(work, "themes")]
    full = sorted(
        (each for each in every if len(each.answers) >= 25), key=lambda each: dice.random() - bool(each.codes) / 3
    )
    tuning = [
        each for row in read(work, "tuning-stances") if len((each := StanceLesson(*row)).text.split()) <= _LONGEST
    ]
    chosen = [(language, full.pop(0)) for language, number in THEMES.items() for _ in range(number)]
    write(work, "translated-themes", chosen)
    (work / "translations").mkdir(exist_ok=True)
    for language in THEMES:
        texts = [text for code, theme in chosen if code == language for text in texts_of(theme)]
        if language in TUNED_IN:
            start = TUNED_IN.index(language) * len(tuning) // len(TUNED_IN)
            texts += [
                t for each in tuning[start:][:_TUNING_TEXTS] for t in (each.question or "", each.text, *each.concepts)
            ]
        plain = dict.fromkeys(" ".join(text.split()) for text in texts if text)
        lines = (f"{number}\t{text}\n" for number, text in enumerate(plain, start=1))
        (work / "translations" / f"{language}.en.tsv").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
