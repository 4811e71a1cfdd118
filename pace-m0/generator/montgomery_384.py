"""Montgomery reductions for the 384-bit primes: r = t / 2^384 mod p, fully reduced."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations, product

from .kernel import Kernel, Value
from .linear import stream
from .montgomery import (
    DIGITS_PER_PASS,
    LOW_DIGITS,
    add_if_negative,
    divide_by_word,
    fold,
    signed_halves,
    subtract_once,
    words_of,
)
from .product import Words

WORDS = 12
PASS_BITS = (118, 117, 117)  # In this order the search for fitting digits succeeds.
FOLDED_BITS = sum(PASS_BITS)
WIDE_DIGIT = 15  # The others have one bit less.

Pass = tuple[list[int], list[tuple[int, ...]]]  # The digits' widths, and the factors by column.


def fits(column: Sequence[int], widths: Sequence[int]) -> bool:
    """Whether a column's sum always fits a signed word, with a carry of 17 bits."""
    reach = sum(abs(c) << width - 1 for c, width in zip(column, widths, strict=True))
    return 0 not in column and reach + 2**17 < 2**31


def candidates(p: int, first_bit: int, bits: int) -> Iterator[Pass]:
    """Any of the digits may be the narrow ones, and taking p from a factor draws it anew."""
    for narrow in combinations(range(DIGITS_PER_PASS), DIGITS_PER_PASS * WIDE_DIGIT - bits):
        widths = [WIDE_DIGIT - (i in narrow) for i in range(DIGITS_PER_PASS)]
        starts = accumulate(widths[:-1], initial=first_bit)
        factors = [pow(2, start - FOLDED_BITS, p) for start in starts]
        choices = [[signed_halves(f - m, 2 * WORDS) for m in (0, p)] for f in factors]
        for choice in product(*choices):
            yield widths, list(zip(*choice, strict=True))


@cache
def passes(p: int) -> list[Pass]:
    return [
        next(c for c in candidates(p, first, bits) if all(fits(column, c[0]) for column in c[1]))
        for first, bits in zip(accumulate(PASS_BITS, initial=0), PASS_BITS, strict=False)
    ]


def cut_signed_digits(k: Kernel, t: Value, first_bit: int, widths: Sequence[int]) -> Words:
    """Booth's digits: a field read as a signed number, plus the bit below it."""
    word = cache(lambda index: k.load(t, 4 * index))
    digits = []
    for i, (start, width) in enumerate(
        zip(accumulate(widths, initial=first_bit), widths, strict=False)
    ):
        index = max(start - 1, 0) // 32
        spare = 32 * (index + 1) - start - width
        if spare >= 0:
            top = k.lsls(word(index), spare) if spare else word(index)
        else:
            top = k.add(k.lsrs(word(index), -spare), k.lsls(word(index + 1), 32 + spare))
        digit = k.asrs(top, 32 - width)  # The bit below is now the carry.
        digits.append(k.adcs(digit, k.small(0)) if start else digit)
        if i < DIGITS_PER_PASS - LOW_DIGITS:
            k.park(digits[-1])
    return digits


def folding_kernel(name: str, p: int) -> Kernel:
    """For t < 0.99 * p * 2^384, in the way of montgomery.folding_kernel.

    Signed digits have half the size, so 24 of them cover the low 352 bits. Their products sum to
    less than 2^19 * p either way, and that multiple of p is added to keep the total positive.
    """
    k = Kernel(name, bare=True, horizon=80)
    r, t, _, _ = k.arguments
    k.spill(r)
    table = k.constants_address()
    folded: Words = []
    first_bit = 0
    for widths, columns in passes(p):
        digits = cut_signed_digits(k, t, first_bit, widths)
        k.spill(t)
        bias = [] if folded else words_of(p << 19, WORDS + 1)
        folded = fold(k, table, digits, columns, folded or bias, signed_top=True)
        k.spill(folded[WORDS])
        first_bit += sum(widths)
    top = FOLDED_BITS // 32
    k.lsls(k.load(t, 4 * (top - 1)), 1)  # What the last digit has borrowed from above.
    total = [k.adcs(word, k.load(t, 4 * (top + i))) for i, word in enumerate(folded)]
    add_if_negative(k, r, *divide_by_word(k, table, total, p), table, p)
    return k


P384 = 2**384 - 2**128 - 2**96 + 2**32 - 1


def p384_kernel(name: str) -> Kernel:
    """For t < p * 2^384.

    p is -1 modulo 2^32, so each low word of t + q * p, before q's own word is taken off, is that
    word of q. The rest of q * p is four shifted copies of q, which are summed by column.
    """
    k = Kernel(name, bare=True, horizon=40)
    r, t, _, _ = k.arguments
    k.spill(r)
    zero = k.small(0)
    sums: Words = []
    carry = None
    for i, low in enumerate(stream(k, t, 2 * WORDS, group=1)):
        high = zero
        if carry:
            sign = k.asrs(carry, 31)
            low, high = k.add_words([low, sign], [carry, zero])
        for distance, operation in (
            (1, k.add_words),
            (3, k.subtract_words),
            (4, k.subtract_words),
            (WORDS, k.add_words),
        ):
            if 0 <= i - distance < WORDS:
                low, high = operation([low, high], [sums[i - distance], zero])
        sums.append(low)
        carry = high if i else None
    assert carry
    subtract_once(k, r, [*sums[WORDS:], carry], k.constants_address(), P384)
    return k
