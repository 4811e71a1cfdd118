"""python3 -m tools.search_orders SECONDS [KERNEL...]

Looks for better orders of the Cortex-M4 kernels' products, by simulated annealing, and keeps them
in generator/m4/orders.txt. Run it after a change to the allocator or to a kernel.
"""

import contextlib
import math
import random
import sys
import textwrap
import time

from curve25519.generator.m4 import assembly
from generator.m4 import files, function, orders
from generator.m4.batching import cycles
from generator.m4.columns import Order, OrderError

HOTTEST, COLDEST = 0.6, 0.15  # In cycles.


def kernels() -> dict[str, orders.Ordered]:
    eid = {name: kernel for n in files.CURVES for name, kernel in files.products(n).items()}
    return assembly.products("25519", 8) | eid


def cost(kernel: orders.Ordered, order: Order) -> float:
    with contextlib.suppress(OrderError):
        return cycles(function.fitted(kernel.in_order(order))[0])
    return math.inf


def neighbour(order: Order, source: random.Random) -> Order:
    """A few terms in a row move, most often not far."""
    start = source.randrange(len(order))
    end = start + source.choice([1, 1, 1, 2, 3, 4, 5])
    rest = [*order[:start], *order[end:]]
    distance = source.choice([-1, 1]) * source.randint(1, source.choice([3, 8, 32]))
    place = max(0, start + distance)
    return [*rest[:place], *order[start:end], *rest[place:]]


def anneal(kernel: orders.Ordered, start: Order, seconds: float) -> Order:
    source, began = random.Random(), time.process_time()
    best = current = cost(kernel, start), start
    while (progress := (time.process_time() - began) / seconds) < 1:
        heat = HOTTEST + (COLDEST - HOTTEST) * progress
        order = neighbour(current[1], source)
        price = cost(kernel, order)
        if price <= current[0] + heat * source.expovariate(1):
            current = price, order
            best = min(best, current)
    return best[1]


def keep(name: str, order: Order) -> None:
    paragraphs = [orders.FOUND.read_text().split("\n\n")[0].strip()]
    for label, terms in sorted((orders.found() | {name: order}).items()):
        lines = textwrap.wrap(orders.as_text(terms), 80)
        paragraphs.append("\n  ".join([label, *lines]))
    orders.FOUND.write_text("\n\n".join(paragraphs) + "\n")


def main(seconds: str, *names: str) -> None:
    for name in names or orders.found():
        kernel = kernels()[name]
        before = orders.found().get(name, kernel.plain)
        after = anneal(kernel, before, float(seconds))
        print(f"{name}: {cost(kernel, before)} cycles, and now {cost(kernel, after)}", flush=True)
        keep(name, after)


if __name__ == "__main__":
    main(*sys.argv[1:])
