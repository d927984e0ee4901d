"""The Rabin-Karp hash: a text's letters as the digits of a number.

A window of n letters is hashed modulo BASE ** n. With that modulus the letter that leaves the
window drops out by itself, so rolling costs one multiplication, one addition and one remainder.
"""

BASE = 32

# The low five bits of a code point tell A to Z apart, and most letters of other alphabets.
_DIGITS = bytes(byte % BASE for byte in range(256))


def digits(text: str) -> bytes:
    """One digit below BASE for each letter."""
    return text.encode("utf-32-le")[::4].translate(_DIGITS)


def hash_of(text: str) -> int:
    value = 0
    for letter in text:
        value = value * BASE + _DIGITS[ord(letter) & 0xFF]
    return value
