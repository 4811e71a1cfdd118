"""Montgomery reductions: r = t / 2^256 mod p, fully reduced."""

from collections.abc import Iterator, Sequence
from itertools import product

from .kernel import Kernel, Value
from .linear import stream
from .product import Words

DIGIT_BITS = 14
DIGITS_PER_PASS = 8
FOLDED_BITS = 2 * DIGITS_PER_PASS * DIGIT_BITS
DIGIT_MAX = 2**DIGIT_BITS - 1
LOW_DIGITS = 2  # The last digits of a pass, for which the high registers have no room.


def words_of(number: int, count: int = 8) -> list[int]:
    return [number >> 32 * i & 0xFFFFFFFF for i in range(count)]


def constant_stream(
    k: Kernel, table: Value, constants: Sequence[int], groups: Sequence[int]
) -> Iterator[Value]:
    """Loads constants as they are asked for, in groups that fit the free registers."""
    first = 0
    for size in groups:
        yield from k.next_constants(table, constants[first : first + size])
        first += size


def modulus_stream(k: Kernel, table: Value, p: int) -> Iterator[Value]:
    count = p.bit_length() // 32
    return constant_stream(k, table, words_of(p, count), [2] * (count // 2))


def add_if_negative(
    k: Kernel, r: Value, number: Words, negative: Value, table: Value, p: int
) -> None:
    """Stores number + (p & negative)."""
    for i, word in enumerate(modulus_stream(k, table, p)):
        k.store((k.adcs if i else k.adds)(k.mask(word, negative), number[i]), r, 4 * i)


def subtract_once(k: Kernel, r: Value, number: Words, table: Value, p: int) -> None:
    """Stores a number below 2p, of one word more than p, less p if it is not below p."""
    modulus = modulus_stream(k, table, p)
    less = [(k.sbcs if i else k.subs)(number[i], word) for i, word in enumerate(modulus)]
    add_if_negative(k, r, less, k.sbcs(number[-1], k.small(0)), table, p)


# ---- Any prime: folding ----


def signed_halves(number: int, count: int = 16) -> list[int]:
    """Digits to the base 2^16. All but the top one lie within 2^15 of zero."""
    digits = []
    for _ in range(count - 1):
        digits.append((number + 2**15) % 2**16 - 2**15)
        number = (number - digits[-1]) >> 16
    return [*digits, number]


def twos(number: int) -> int:
    """How many times 2 divides a number that is not 0."""
    return (number & -number).bit_length() - 1


def horner_plan(coefficients: Sequence[int]) -> tuple[list[int], list[int]]:
    """An order of the digits x, and ratios c, with sum = ((x0 * c0 + x1) * c1 + x2) * c2...

    Modulo 2^32 a coefficient divides another that has at least as many factors 2. In this form a
    digit is only ever added, which works from a high register. A term costs 3 cycles: the ratio's
    load, a product and a sum.
    """
    order = sorted(range(len(coefficients)), key=lambda i: (-twos(coefficients[i]), -i))
    chain = [coefficients[i] for i in order]
    ratios = [
        (this >> twos(following)) * pow(following >> twos(following), -1, 2**32)
        for this, following in zip(chain, [*chain[1:], 1], strict=True)
    ]
    return order, ratios


def horner(k: Kernel, digits: Words, ratios: Iterator[Value]) -> Value:
    total = digits[0]
    for digit in digits[1:]:
        total = k.add(k.multiply(total, next(ratios)), digit)
    return k.multiply(total, next(ratios))


def fits(column: Sequence[int], signed: bool) -> bool:
    """Whether a column's sum always fits its word, with a carry of 17 bits."""
    highest = DIGIT_MAX * sum(c for c in column if c > 0) + 2**17
    lowest = DIGIT_MAX * sum(c for c in column if c < 0) - 2**17
    return 0 not in column and lowest >= -(2**31) and highest < 2 ** (31 if signed else 32)


def fitting_columns(factors: Sequence[int], p: int) -> list[tuple[int, ...]]:
    """The factors' digits by column. Adding p to a factor draws its digits anew."""
    for choice in product(*((factor, factor + p) for factor in factors)):
        columns = list(zip(*map(signed_halves, choice), strict=True))
        if all(fits(column, signed=i < 15) for i, column in enumerate(columns)):
            return columns
    raise ValueError("this prime does not suit the digit size")


def columns_by_pass(p: int) -> list[list[tuple[int, ...]]]:
    factors = [pow(2, bit - FOLDED_BITS, p) for bit in range(0, FOLDED_BITS, DIGIT_BITS)]
    return [fitting_columns(f, p) for f in (factors[:DIGITS_PER_PASS], factors[DIGITS_PER_PASS:])]


def fold(
    k: Kernel,
    table: Value,
    digits: Words,
    columns: Sequence[Sequence[int]],
    before: Sequence[Value | int],
    signed_top: bool = False,
) -> Words:
    """before + the sum of digit * factor, in one word more than p. So has `before`, or none."""

    def word_before(i: int) -> Value:
        word = before[i]
        return word if isinstance(word, Value) else k.next_constants(table, [word])[0]

    count = len(columns) // 2
    result: Words = []
    carry = None
    for i in range(count):
        even_order, even_ratios = horner_plan(columns[2 * i])
        odd_order, odd_ratios = horner_plan(columns[2 * i + 1])
        # A chain that starts from a parked digit needs one more low register for its copy.
        crowded = carry and even_order[0] < DIGITS_PER_PASS - LOW_DIGITS
        groups = [3, 3, 2, 3, 3, 2] if crowded else [4, 3, 3, 3, 3]
        ratios = constant_stream(k, table, even_ratios + odd_ratios, groups)
        even = horner(k, [digits[j] for j in even_order], ratios)
        if carry:
            # The flag is still that of adding the last word of `before`.
            even = (k.adcs if before else k.add)(even, carry)
        odd = horner(k, [digits[j] for j in odd_order], ratios)
        shifted = k.lsls(odd, 16)
        above = (k.asrs if signed_top or i < count - 1 else k.lsrs)(odd, 16)
        sign = k.asrs(even, 31)
        word = k.adds(even, shifted)
        carry = k.adcs(above, sign)
        result.append(k.adds(word, word_before(i)) if before else word)
        k.spill(result[-1])
    assert carry
    return [*result, k.adcs(carry, word_before(count)) if before else carry]


def cut_digits(k: Kernel, words: Words, first_bit: int) -> Words:
    digits = []
    for i in range(DIGITS_PER_PASS):
        index, shift = divmod(first_bit + i * DIGIT_BITS, 32)
        spare = 32 - shift - DIGIT_BITS
        if spare >= 0:
            top = k.lsls(words[index], spare) if spare else words[index]
        else:
            top = k.add(k.lsrs(words[index], -spare), k.lsls(words[index + 1], 32 + spare))
        digits.append(k.lsrs(top, 32 - DIGIT_BITS))
        if i < DIGITS_PER_PASS - LOW_DIGITS:
            k.park(digits[-1])
    return digits


def divide_by_word(k: Kernel, table: Value, number: Words, p: int) -> tuple[Words, Value]:
    """One Montgomery step: (number - q * p) / 2^32, and a mask if that is negative.

    It adds q * (R - p), and takes q from the top word. The carry of adding a word of the number
    stays in the flag until the next word.
    """
    q = k.multiply(k.next_constants(table, [pow(p, -1, 2**32)])[0], number[0])
    q_low, q_high = k.low_half(q), k.lsrs(q, 16)
    k.spill(q)
    result: Words = []
    carry, carry_bound = None, 0
    for word, factor in zip(number, words_of(-p, len(number) - 1), strict=False):
        f_low, f_high = factor & 0xFFFF, factor >> 16
        a, b, c, d = k.next_constants(table, [f_low, f_high, f_low, f_high])
        low, high = k.multiply(a, q_low), k.multiply(d, q_high)
        crosses = [k.multiply(b, q_low), k.multiply(c, q_high)]
        if f_low + f_high <= 2**16:
            crosses = [k.add(*crosses)]
        if carry:
            low = k.adcs(low, carry)
            if 0xFFFF * f_low + carry_bound >= 2**32:
                high = k.adcs(high, k.small(0))
        for cross in crosses:
            shifted, above = k.lsls(cross, 16), k.lsrs(cross, 16)
            low = k.adds(low, shifted)
            high = k.adcs(high, above)
        result.append(k.adds(low, word))
        carry, carry_bound = high, factor + 1  # With the flag.
    assert carry
    # R - p is below R / 2, so the last carry does not exceed q.
    top = k.subs(number[-1], k.subs(q, k.adcs(carry, k.small(0))))
    return [*result[1:], top], k.borrow_mask()


def folding_kernel(name: str, p: int) -> Kernel:
    """For t < 0.99 * p * 2^256.

    The low 224 bits of t are cut into 16 digits, and each is multiplied by its own constant,
    2^(14 i - 224) mod p. The digits are so short that a column of 8 products needs no carry. That
    leaves t / 2^224 plus less than 2^18 * p, which one Montgomery step brings within p of 0.
    """
    k = Kernel(name, bare=True, horizon=80)
    r, t, _, _ = k.arguments
    k.spill(r)
    table = k.constants_address()
    folded: Words = []
    for first_bit, columns in zip((0, FOLDED_BITS // 2), columns_by_pass(p), strict=True):
        words = [k.load(t, 4 * (first_bit // 32 + i)) for i in range(4)]
        k.spill(t)
        folded = fold(k, table, cut_digits(k, words, first_bit % 32), columns, folded)
        k.spill(folded[8])
    total = [
        (k.adcs if i else k.adds)(word, k.load(t, 4 * (7 + i))) for i, word in enumerate(folded)
    ]
    add_if_negative(k, r, *divide_by_word(k, table, total, p), table, p)
    return k


# ---- P-256 ----

P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1


def p256_kernel(name: str) -> Kernel:
    """For t < p * 2^256.

    p is -1 modulo 2^96, so the low three words q are their own Montgomery multiplier. Adding q * p
    clears them, and adds q * 2^96 + q * (2^64 - 2^32 + 1) * 2^192 above.
    """
    k = Kernel(name, bare=True)
    r, t, _, _ = k.arguments
    k.spill(r)
    source = stream(k, t, 16, group=1)
    number = [next(source) for _ in range(3)]
    carry: Words = []
    for count in (3, 3, 2):
        q, number = number[:count], number[count:]
        zero = k.small(0)
        scaled = q[:2] + k.add_words([*q[2:], *[zero] * 2], q)
        scaled[1:] = k.subtract_words(scaled[1:], q)
        if carry:
            # It belongs just above the last round's sum, and `scaled` has room for it.
            scaled[2:] = k.add_words(scaled[2:], carry)
        addend = [*[zero] * (3 - count), *q, *[zero] * (3 - count), *scaled]
        number = [
            (k.adcs if i else k.adds)(number[i] if i < len(number) else next(source), word)
            for i, word in enumerate(addend)
        ]
        carry = [k.carry_bit()]
    subtract_once(k, r, number + carry, k.constants_address(), P256)
    return k
