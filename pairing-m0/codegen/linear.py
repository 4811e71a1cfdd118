"""The additions and subtractions of src/backend/kernels.h and src/field.h."""

from collections.abc import Callable, Iterator, Sequence

from generator.kernel import Form, Kernel, Value
from generator.linear import stream
from generator.montgomery import words_of
from generator.product import Words

from .curves import Curve

Step = Callable[[Value, Value], Value]


def steps(k: Kernel, sign: int) -> Iterator[Step]:
    """The instructions of one carry chain."""
    yield k.adds if sign > 0 else k.subs
    while True:
        yield k.adcs if sign > 0 else k.sbcs


def moved(k: Kernel, pointer: Value, words: int) -> Value:
    """It sets the flags."""
    text = f"{'adds' if words > 0 else 'subs'} {{d}}, #{4 * abs(words)}"
    return k.compute(Form.TIED, text, pointer, pointer)


def copied(k: Kernel, pointer: Value) -> Value:
    return k.compute(Form.PLAIN, "mov {d}, {0}", pointer)


def constants(k: Kernel, table: Value, values: Sequence[int], group: int = 2) -> Iterator[Value]:
    for first in range(0, len(values), group):
        yield from k.next_constants(table, values[first : first + group])


def chain(k: Kernel, r: Value, a: Value, sign: int, b: Value, count: int) -> None:
    """r = a + sign * b, with no correction. It advances the three pointers."""
    step = steps(k, sign)
    for first in range(0, count, 2):
        size = min(2, count - first)
        pairs = zip(k.load_next(a, size), k.load_next(b, size), strict=True)
        k.store_next(r, [next(step)(x, y) for x, y in pairs])


def store_with_modulus(
    k: Kernel, r: Value, number: Words, sign: int, mask: Value, table: Value, p: int, at: int = 0
) -> None:
    """Stores number + sign * (p & mask), from the word `at`."""
    modulus = constants(k, table, words_of(p, len(number)))
    for i, (step, word) in enumerate(zip(steps(k, sign), modulus, strict=False)):
        masked = k.mask(word, mask)
        k.store(step(number[i], masked), r, 4 * (at + i))


def modular(curve: Curve, name: str, sign: int, parts: int) -> Kernel:
    """The sum or difference modulo p, of one element or of the two parts of one of Fp2."""
    k = Kernel(curve.symbol(name))
    r, a, b, _ = k.arguments
    n = curve.words
    table = None
    for part in range(parts):
        pairs = zip(stream(k, a, n), stream(k, b, n), steps(k, sign), strict=False)
        number = [step(x, y) for x, y, step in pairs]
        table = table or k.constants_address()
        if sign > 0:  # p is below half of the words' range, so the sum has no carry.
            modulus = zip(constants(k, table, words_of(curve.p, n)), steps(k, -1), strict=False)
            number = [step(number[i], word) for i, (word, step) in enumerate(modulus)]
        store_with_modulus(k, r, number, 1, k.borrow_mask(), table, curve.p, part * n)
    return k


def plain(curve: Curve, name: str, sign: int, count: int, parts: int) -> Kernel:
    k = Kernel(curve.symbol(name))
    r, a, b, _ = k.arguments
    for _ in range(parts):
        chain(k, r, a, sign, b, count)
    return k


def wide2_add_xi(curve: Curve) -> Kernel:
    """r = a + b, and then r += i * b."""
    k = Kernel(curve.symbol("wide2_add_xi"))
    r, a, b, _ = k.arguments
    n = 2 * curve.words
    for _ in range(2):
        chain(k, r, a, 1, b, n)
    r, b = moved(k, r, -2 * n), moved(k, b, -n)
    source = copied(k, r)
    chain(k, r, source, -1, b, n)
    chain(k, r, source, 1, moved(k, b, -2 * n), n)
    return k


def karatsuba_finish(curve: Curve) -> Kernel:
    """r.im -= r.re + v, and then r.re -= v."""
    k = Kernel(curve.symbol("karatsuba_finish"))
    re, v, _, _ = k.arguments
    n = 2 * curve.words
    im = moved(k, copied(k, re), n)
    source = copied(k, im)
    chain(k, im, source, -1, re, n)
    im = moved(k, im, -n)
    chain(k, im, copied(k, im), -1, v, n)
    re = moved(k, im, -2 * n)
    chain(k, re, copied(k, re), -1, moved(k, v, -n), n)
    return k


def kernels(curve: Curve) -> list[Kernel]:
    n = curve.words
    return [
        modular(curve, "fp_add", 1, parts=1),
        modular(curve, "fp_subtract", -1, parts=1),
        modular(curve, "fp2_add", 1, parts=2),
        modular(curve, "fp2_subtract", -1, parts=2),
        plain(curve, "fp_sum", 1, n, parts=1),
        plain(curve, "fp2_sum", 1, 2 * n, parts=1),  # The real parts cannot carry.
        plain(curve, "wide2_add", 1, 2 * n, parts=2),
        plain(curve, "wide2_subtract", -1, 2 * n, parts=2),
        wide2_add_xi(curve),
        karatsuba_finish(curve),
    ]
