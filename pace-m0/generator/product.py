"""Products and squares from the Cortex-M0's 16 x 16-bit multiplications.

A product of halves a[i] * b[j] starts on a word boundary if i + j is even, and in the middle of a
word if it is odd. The two kinds are summed apart, with plain carry chains, and the odd sum is
shifted once. A product of halves leaves room for two more halves, so adding a carry to it is safe.
"""

from collections.abc import Callable, Sequence

from .kernel import Form, Kernel, Value

Words = list[Value]


def halves(k: Kernel, words: Sequence[Value]) -> Words:
    return [half for word in words for half in (k.low_half(word), k.lsrs(word, 16))]


def shift_left(k: Kernel, words: Sequence[Value], bits: int) -> Words:
    """One word longer than its input."""
    shifted = [k.lsls(words[0], bits)]
    for below, word in zip(words, words[1:], strict=False):
        shifted.append(k.add(k.lsrs(below, 32 - bits), k.lsls(word, bits)))
    return [*shifted, k.lsrs(words[-1], 32 - bits)]


def distance(k: Kernel, a: Sequence[Value], b: Sequence[Value]) -> tuple[Words, Value]:
    """|a - b|, and a mask that is set if a < b."""
    difference = k.subtract_words(a, b)
    negative = k.borrow_mask()
    flipped = [k.xor(word, negative) for word in difference]
    return k.subtract_words(flipped, [negative] * len(a)), negative


def add_row(k: Kernel, window: Words, a: Sequence[Value], b: Value, carry: bool = False) -> Words:
    """window + b * (a[0] + a[1] * 2^32 + ...). The window may lack its top word, or be empty."""
    if not window:
        return [k.multiply(half, b) for half in a]
    row = []
    for i, half in enumerate(a):
        term = k.multiply(half, b)
        row.append(
            (k.adcs if i or carry else k.adds)(term, window[i] if i < len(window) else k.small(0))
        )
    return row


def schoolbook(k: Kernel, a: Words, b_offset: int, odd_offset: int) -> Words:
    """a stays in registers, b is in scratch memory, and twice their size is needed there besides.

    The low words of the result are left on the stack.
    """

    def b(index: int) -> Value:
        base = k.scratch_address(b_offset)
        return k.compute(Form.PLAIN, f"ldrh {{d}}, [{{0}}, #{2 * index}]", base)

    def store_half(word: Value, base: Value, index: int) -> None:
        k.effect(f"strh {{0}}, [{{1}}, #{2 * index}]", word, base)

    n = len(a)
    split: Words = []
    for word in a:
        split += halves(k, [word])
        if len(split) < 2 * n <= 8:  # More halves than these are better left to the allocator.
            k.park(*split[-2:])
    even, odd = split[0::2], split[1::2]

    # The odd sum goes to memory shifted by 16 bits. Its lowest half is left undefined.
    window: Words = []
    for i in range(n):
        window = add_row(k, window, even, b(2 * i + 1))
        window = add_row(k, window, odd, b(2 * i))
        window.append(k.carry_bit())
        if i < n - 1:
            finished, base = window.pop(0), k.scratch_address(odd_offset)
            store_half(finished, base, 2 * i + 1)
            store_half(k.lsrs(finished, 16), base, 2 * i + 2)
    store_half(window[0], k.scratch_address(odd_offset), 2 * n - 1)
    for i in range(n):
        word = k.add(k.lsrs(window[i], 16), k.lsls(window[i + 1], 16))
        k.store_scratch(word, odd_offset + 4 * (n + i))

    # The carry from adding the odd sum to a finished word enters the next row.
    result: Words = []
    window = add_row(k, [], even, b(0))
    for i in range(n):
        shifted = k.load_scratch(odd_offset + 4 * i)
        if i == 0:
            shifted = k.lsls(k.lsrs(shifted, 16), 16)
        result.append(k.adds(window.pop(0), shifted))
        k.spill(result[-1])
        window = add_row(k, window, odd, b(2 * i + 1), carry=True)
        if i < n - 1:
            window = add_row(k, window, even, b(2 * i + 2))
            window.append(k.carry_bit())
    for i, word in enumerate(window):
        result.append((k.adcs if i else k.adds)(word, k.load_scratch(odd_offset + 4 * (n + i))))
    return result


def add_shifted(k: Kernel, pair: Words, word: Value, bits: int) -> Words:
    """pair + word * 2^bits, which must fit two words."""
    return k.add_words(pair, [k.lsls(word, bits), k.lsrs(word, 32 - bits)])


def square_32(k: Kernel, low: Value, high: Value) -> Words:
    cross = k.multiply(low, high)
    return add_shifted(k, [k.multiply(low, low), k.multiply(high, high)], cross, 17)


def square_64(k: Kernel, words: Words) -> Words:
    """In this order it needs no more than the eight low registers."""
    a0, a1, a2, a3 = halves(k, words)
    cross = [k.multiply(a0, a2), k.multiply(a1, a3)]
    cross = add_shifted(k, cross, k.multiply(a0, a3), 16)
    cross = add_shifted(k, cross, k.multiply(a1, a2), 16)
    result = square_32(k, a0, a1) + square_32(k, a2, a3)
    zero = k.small(0)
    for _ in range(2):
        result[1:] = k.add_words(result[1:], [*cross, zero])
    return result


def square_96(k: Kernel, words: Words) -> Words:
    """The squares of the halves, and twice their products: the even ones and the odd ones."""
    half = halves(k, words)

    def rows(*pairs_by_row: Sequence[tuple[int, int]]) -> Words:
        """Each row starts one word above the one before, and ends one word below it."""
        total = [k.multiply(half[i], half[j]) for i, j in pairs_by_row[-1]]
        for first, *inner, last in reversed(pairs_by_row[:-1]):
            total = [
                (k.adcs if n else k.adds)(k.multiply(half[i], half[j]), word)
                for n, ((i, j), word) in enumerate(zip(inner, total, strict=True))
            ]
            total.append(k.adcs(k.multiply(half[last[0]], half[last[1]]), k.small(0)))
            total.insert(0, k.multiply(half[first[0]], half[first[1]]))
        return total

    odd = rows([(0, 1), (0, 3), (0, 5), (2, 5), (4, 5)], [(1, 2), (1, 4), (3, 4)], [(2, 3)])
    shifted = shift_left(k, odd, 17)
    even = rows([(0, 2), (0, 4), (1, 5), (3, 5)], [(1, 3), (2, 4)])
    doubled = [*k.add_words(even, even), k.carry_bit()]
    shifted[1:] = k.add_words(shifted[1:], doubled)
    return [
        (k.adcs if i else k.adds)(k.multiply(half[i], half[i]), word)
        for i, word in enumerate(shifted)
    ]


def karatsuba_sum(
    k: Kernel,
    low: Words,
    high: Words,
    with_middle: Callable[[Words], tuple[Words, Value, Value]],
    out: Value | None = None,
) -> Words:
    """(1 + B) * (low + B * high) + B * middle, where B is the size of half an operand.

    `with_middle` adds the signed middle term to a number. It returns the sum, the small signed
    word above it, and that word's sign extension. With a pointer `out`, each word is stored as
    soon as it is known, which spares it a wait on the stack.
    """
    n = len(low) // 2
    result: Words = []

    def finish(word: Value) -> None:
        if out:
            k.store(word, out, 4 * len(result))
        result.append(word)

    upper = k.add_words(high, low[n:])
    for word in low[:n]:
        finish(word)
    inner, above, sign = with_middle(low[:n] + upper[:n])
    addend = inner + [above] + [sign] * (n - 1)
    for i, (x, y) in enumerate(zip(upper + upper[n:], addend, strict=True)):
        finish((k.adcs if i else k.adds)(x, y))
    return result


def square(k: Kernel, a: Words, out: Value | None = None) -> Words:
    """Of 2 or 3 words times a power of two."""
    if len(a) == 2:
        return square_64(k, a)
    if len(a) == 3:
        return square_96(k, a)
    n = len(a) // 2
    difference = distance(k, a[:n], a[n:])[0]
    k.spill(*a)
    middle = square(k, difference)
    k.spill(*middle)
    low = square(k, a[:n])
    if n >= 3:
        k.spill(*low)

    def less_middle(number: Words) -> tuple[Words, Value, Value]:
        rest = k.subtract_words(number, middle)
        borrow = k.borrow_mask()
        return rest, borrow, borrow

    return karatsuba_sum(k, low, square(k, a[n:]), less_middle, out)


def plus_signed(
    k: Kernel, middle: Words, negative: Value
) -> Callable[[Words], tuple[Words, Value, Value]]:
    """For karatsuba_sum: adds the middle term, or takes it away if the mask is set."""

    def with_middle(number: Words) -> tuple[Words, Value, Value]:
        k.effect("cmn {0}, {0}", negative)
        total = [k.adcs(k.xor(m, negative), word) for word, m in zip(number, middle, strict=True)]
        above = k.adcs(k.small(0), negative)
        return total, above, k.asrs(above, 31)

    return with_middle


def product(k: Kernel, a_pointer: Value, b_pointer: Value, out: Value | None = None) -> Words:
    """Of 8 words: one level of Karatsuba, whose middle term is (a0 - a1) * (b1 - b0)."""
    b_low, b_high, b_distance, odd = k.reserve(4), k.reserve(4), k.reserve(4), k.reserve(8)
    k.spill(a_pointer)
    b = k.load_next(b_pointer, 4) + k.load_next(b_pointer, 4)
    for i, word in enumerate(b):
        k.store_scratch(word, b_low + 4 * i)
    difference, b_negative = distance(k, b[4:], b[:4])
    for i, word in enumerate(difference):
        k.store_scratch(word, b_distance + 4 * i)
    k.park(b_negative)

    def a(first: int) -> Words:
        return [k.load(a_pointer, 4 * i) for i in range(first, first + 4)]

    difference, a_negative = distance(k, a(0), a(4))
    negative = k.xor(a_negative, b_negative)
    k.spill(negative)
    middle = schoolbook(k, difference, b_distance, odd)
    k.spill(*middle)
    low = schoolbook(k, a(0), b_low, odd)
    k.spill(*low)
    high = schoolbook(k, a(4), b_high, odd)
    return karatsuba_sum(k, low, high, plus_signed(k, middle, negative), out)


Memory = Callable[[int], Value]  # Loads a number's word.


def in_scratch(k: Kernel, offset: int) -> Memory:
    return lambda i: k.load_scratch(offset + 4 * i)


def store_distance(k: Kernel, number: Memory, first: int, second: int, offset: int) -> Value:
    """Of the two halves that start at these words. Returns the mask of `distance`."""
    count = first + second
    difference = [
        (k.sbcs if i else k.subs)(number(first + i), number(second + i)) for i in range(count)
    ]
    negative = k.borrow_mask()
    for i, word in enumerate(difference):
        magnitude = (k.sbcs if i else k.subs)(k.xor(word, negative), negative)
        k.store_scratch(magnitude, offset + 4 * i)
    return negative


def long_product(k: Kernel, a_pointer: Value, b_pointer: Value, n: int, out: Value) -> None:
    """Like `product`, for halves that are too long for the registers: distances go to memory."""
    half = n // 2
    b_low, a_distance, b_distance, odd = (k.reserve(size) for size in (n, half, half, n))
    for first in range(0, n, 4):
        for i, word in enumerate(k.load_next(b_pointer, min(4, n - first)), first):
            k.store_scratch(word, b_low + 4 * i)

    def a(index: int) -> Value:
        return k.load(a_pointer, 4 * index)

    def part(words: Memory, first: int, b_offset: int) -> Words:
        return schoolbook(k, [words(first + i) for i in range(half)], b_offset, odd)

    b_negative = store_distance(k, in_scratch(k, b_low), half, 0, b_distance)
    negative = k.xor(store_distance(k, a, 0, half, a_distance), b_negative)
    k.spill(negative)
    middle = part(in_scratch(k, a_distance), 0, b_distance)
    k.spill(*middle)
    low = part(a, 0, b_low)
    k.spill(*low)
    karatsuba_sum(k, low, part(a, half, b_low + 4 * half), plus_signed(k, middle, negative), out)


def store_all(k: Kernel, pointer: Value, words: Words) -> None:
    for i in reversed(range(len(words))):
        k.store(words[i], pointer, 4 * i)


def product_kernel(name: str = "pace_product_bare", words: int = 8) -> Kernel:
    k = Kernel(name, bare=True, horizon=8 if words == 8 else 100)
    r, a, b, _ = k.arguments
    k.spill(r)
    if words == 8:
        product(k, a, b, r)
    else:
        long_product(k, a, b, words, r)
    return k


def square_kernel(name: str = "pace_square_bare", words: int = 8) -> Kernel:
    k = Kernel(name, bare=True, horizon=8 if words == 8 else 30)
    r, a, _, _ = k.arguments
    k.spill(r)
    number = [word for _ in range(words // 4) for word in k.load_next(a, 4)]
    square(k, number, r)
    return k
