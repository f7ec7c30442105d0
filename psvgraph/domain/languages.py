"""The languages that are read, by their ISO 639-1 codes. The multilingual vectors were trained to align just these."""

from psvgraph.support import InputError

EN = "en"
UNKNOWN = "und"  # any other
LANGUAGES = dict(
    each.split(" ", 1)
    for each in (  # noqa: SIM905
        "sq Albanian, ar Arabic, hy Armenian, bg Bulgarian, my Burmese, ca Catalan, zh Chinese, hr Croatian, cs Czech, "
        "da Danish, nl Dutch, en English, et Estonian, fi Finnish, fr French, gl Galician, ka Georgian, de German, "
        "el Greek, gu Gujarati, he Hebrew, hi Hindi, hu Hungarian, id Indonesian, it Italian, ja Japanese, ko Korean, "
        "ku Kurdish, lv Latvian, lt Lithuanian, mk Macedonian, ms Malay, mr Marathi, mn Mongolian, no Norwegian, "
        "fa Persian, pl Polish, pt Portuguese, ro Romanian, ru Russian, sr Serbian, sk Slovak, sl Slovenian, "
        "es Spanish, sv Swedish, th Thai, tr Turkish, uk Ukrainian, ur Urdu, vi Vietnamese"
    ).split(", ")
)


def language_name(code: str) -> str:
    return LANGUAGES.get(code, "Another language")


def language_code(given: str) -> str:
    """From a code or an English name that the user gave."""
    for code, name in LANGUAGES.items():
        if given.strip().lower() in (code, name.lower()):
            return code
    raise InputError(f"psvgraph reads no language {given!r}. Give a name or a code, such as German or de.")
