"""What an e-mail address and a phone number look like."""

import re

EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"
# With a country code, with a leading zero, or grouped as in North America. Amounts, years and dates are none of these.
# Nor is a timetable, in which times such as 07.30 follow one another.
_GAP = r"[ .()/\u00a0\u2010-\u2013-]{0,2}"
_TIME = r"\(?0\d\.[0-5]\d"
PHONE = (
    rf"(?<![\w€$£])(?<!\d[.,-])(?<!\d )(?!\d\d[./-]\d\d[./-]\d{{4}})(?!{_TIME}[^\w.]{{1,2}}\d?\d\.\d\d\b)"
    rf"(?:\+\d(?:{_GAP}\d){{7,14}}|\(?0\d(?:{_GAP}\d){{7,12}}"
    r"|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\w|[:.,-]\d)"
)
CONTACT = re.compile(f"(?P<email>{EMAIL})|{PHONE}")


def mask(text: str) -> str:
    return CONTACT.sub(lambda found: "[e-mail]" if found["email"] else "[phone]", text)
