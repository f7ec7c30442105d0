"""What an e-mail address and a phone number look like."""

import re

EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"
# With a country code, with a leading zero, or grouped as in North America. Amounts, years and dates are none of these.
PHONE = (
    r"(?<![\w.,/€$£-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(?0\d(?:[ ()-]{0,2}\d){7,11}|0\d(?:\.\d\d){4}"
    r"|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4})(?![\w:/]|[.,-]\d)"
)
CONTACT = re.compile(f"(?P<email>{EMAIL})|{PHONE}")


def mask(text: str) -> str:
    return CONTACT.sub(lambda found: "[e-mail]" if found["email"] else "[phone]", text)
