"""The Rabin-Karp hash: a text's letters as the digits of a number.

A window of n letters is hashed modulo BASE ** n. With that modulus the letter that leaves the
window drops out by itself, so rolling costs one multiplication, one addition and one remainder.
"""

BASE = 32
ANY = "?"
"""Stands for any one letter in a pattern."""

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


def hashes_of(pattern: str) -> range:
    """The hash of every text that fits a pattern with at most one ANY."""
    before, wildcard, after = pattern.partition(ANY)
    if not wildcard:
        only = hash_of(pattern)
        return range(only, only + 1)
    place_value = BASE ** len(after)
    lowest = hash_of(before) * BASE * place_value + hash_of(after)
    return range(lowest, lowest + BASE * place_value, place_value)
