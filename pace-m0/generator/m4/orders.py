"""The order in which a kernel takes its products, which decides how often it must spill.

The plain orders here serve any size. The kernels that matter most have better ones in orders.txt,
which tools/search_orders.py can improve. An unfit order raises an OrderError.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .columns import Order, Term
from .function import Writer
from .kernel import WORD, Words
from .montgomery import is_sparse, word_count

FOUND = Path(__file__).with_suffix(".txt")
WIDTH = 4  # So many words of one factor stay in registers while those of the other pass by.


def of_product(n: int) -> Order:
    strips = (range(start, min(start + WIDTH, n)) for start in range(0, n, WIDTH))
    return [Term(i, j) for strip in strips for i in range(n) for j in strip]


def of_square(n: int) -> Order:
    return sorted((Term(i, j) for j in range(n) for i in range(j + 1)), key=lambda t: (sum(t), t))


def of_reduction(p: int) -> Order:
    n = word_count(p)
    if is_sparse(p):
        words = [j for j in range(n) if (p + 1) // WORD**j % WORD]
        return sorted((Term(i, j, reduces=True) for i in range(n) for j in words), key=sum)
    order = []
    for strip in (range(start, start + WIDTH) for start in range(0, n, WIDTH)):
        order += [Term(i, j, reduces=True) for i in strip for j in range(WIDTH)]
        order += [Term(i, j, reduces=True) for j in range(WIDTH, n) for i in strip]
    return order


def of_merged_product(p: int) -> Order:
    """Each strip of the product is followed by the strip of the reduction that it completes."""
    terms = [*of_product(word_count(p)), *of_reduction(p)]
    return (
        terms if is_sparse(p) else sorted(terms, key=lambda t: (t.i if t.reduces else t.j) // WIDTH)
    )


def of_merged_square(p: int) -> Order:
    return [*of_square(word_count(p)), *of_reduction(p)]


def as_text(order: Order) -> str:
    return " ".join(f"q{i}p{j}" if reduces else f"a{i}b{j}" for i, j, reduces in order)


def found() -> dict[str, Order]:
    """Each paragraph of the file is a kernel's name and its terms."""
    return {
        paragraph.split()[0]: [
            Term(int(i), int(j), reduces=kind == "q")
            for kind, i, j in re.findall(r" ([aq])(\d+)[bp](\d+)", paragraph)
        ]
        for paragraph in FOUND.read_text().split("\n\n")[1:]
    }


class Ordered(NamedTuple):
    """A kernel that takes an order."""

    write: Callable[..., Words | None]
    plain: Order

    def in_order(self, order: Order) -> Writer:
        return lambda k, registers: self.write(k, registers, order=order)

    def best(self, name: str) -> Writer:
        return self.in_order(found().get(name, self.plain))
