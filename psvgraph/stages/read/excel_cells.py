"""An Excel cell as it is shown. openpyxl gives the value and the format, and does not apply one to the other."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal

# Excel shows these as the computer's region has it, so the file does not say how.
_REGIONAL = ("mm-dd-yy", "m/d/yy h:mm")
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff])_")
_MARKUP = re.compile(r"\[\$([^]-]*)[^]]*\]|\[[^]]*\]|[_*].")
_NUMBER = re.compile(r'((?:"[^"]*"|\\.|[^0#?"\\])*)([#,0]*0|[#,]*#)(?:\.(0*)(#*))?((?:"[^"]*"|\\.|[^0#?"\\])*)')
_DATE_PART = re.compile(r'"[^"]*"|\\.|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str | None) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float | date | time):
        text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), str(value))
        return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    pattern = _MARKUP.sub(lambda found: found[1] or "", number_format or "").split(";")[0]
    return _number(value, pattern) if isinstance(value, int | float) else _moment(value, pattern)


def _number(value: float, pattern: str) -> str:
    general = str(value) if isinstance(value, int) else f"{value:.15g}"
    if not (found := _NUMBER.fullmatch(pattern)):
        return general
    before, digits, places, optional, after = found.groups("")
    number = abs(Decimal(general)) * (100 if "%" in before + after else 1)
    rounded = number.quantize(Decimal(10) ** -len(places + optional), context=_EXACT)
    whole, _, fraction = format(rounded, ",f" if "," in digits else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(len(places), "0")
    text = whole.zfill(digits.count("0")) + (f".{fraction}" if fraction else "")
    return f"{'-' if value < 0 else ''}{_literal(before)}{text}{_literal(after)}"


def _moment(value: date | time, pattern: str) -> str:
    if isinstance(value, time):
        moment = datetime.combine(date(1900, 1, 1), value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    if pattern in _REGIONAL or pattern in ("", "General"):
        return moment.isoformat(" ", "minutes") if "h" in pattern else moment.date().isoformat()
    parts = _DATE_PART.findall(pattern)
    hour = (moment.hour % 12 or 12) if "am/pm" in pattern.lower() else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    words = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
    written = []
    for at, part in enumerate(parts):
        code = part.lower()
        if code in words:
            written.append(moment.strftime(words[code]))
        elif code[0] in numbers:
            minutes = code[0] == "m" and ":" in (*parts[max(at - 1, 0) : at], *parts[at + 1 : at + 2])
            written.append(str(moment.minute if minutes else numbers[code[0]]).zfill(len(code)))
        else:
            written.append(_literal(part))
    return "".join(written)


def _literal(text: str) -> str:
    return text.replace('"', "").replace("\\", "")
