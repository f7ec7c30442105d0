"""What an e-mail address and a phone number look like."""

import re

EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"
# With a country code, with a leading zero, or grouped as in North America. Amounts, years and dates are none of these.
_GAP = r"[ .()/\u00a0\u2010-\u2013-]{0,2}"
PHONE = (
    rf"(?<![\w€$£])(?<!\d[.,-])(?<!\d )(?!\d\d[./-]\d\d[./-]\d{{4}})"
    rf"(?:\+\d(?:{_GAP}\d){{7,14}}|\(?0\d(?:{_GAP}\d){{7,12}}"
    r"|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\w|[:.,-]\d)"
)
CONTACT = re.compile(f"(?P<email>{EMAIL})|{PHONE}")


def mask(text: str) -> str:
    return CONTACT.sub(lambda found: "[e-mail]" if found["email"] else "[phone]", text)
