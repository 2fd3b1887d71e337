"""Write Chinese numerals as digits, so that 六十二公斤 and 62 kg can be compared."""

from ebb.text.patterns import lazy

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
# A lone digit is left alone: it is usually part of a word.
_NUMERAL = lazy("(?:十|[一二两三四五六七八九][十百千万])[零一二两三四五六七八九十百千万]{0,12}")


def with_digits(text: str) -> str:
    """The text with its numerals of ten and over in digits."""
    return text if text.isascii() else _NUMERAL.sub(lambda found: str(_value(found[0])), text)


def _value(numeral: str) -> int:
    total = digit = 0
    last_place = 1
    for character in numeral:
        if character in _DIGITS:
            digit = _DIGITS[character]
            last_place = last_place if digit else 1
            continue
        power = _POWERS[character]
        total = (total + digit) * power if character == "万" else total + (digit or 1) * power
        # In 一万二 the last digit counts thousands.
        digit, last_place = 0, power // 10
    return total + digit * last_place
