"""The Cortex-M4's register allocator, on orders that none of the library's kernels has."""

import math
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

from generator.curves import BRAINPOOL
from generator.m4 import files, function, orders
from generator.m4.columns import OrderError, Term
from tools import PORT, search_orders
from tools.emulator import Emulator

P, R = BRAINPOOL.p, 2**256
WIDE = (P - 1) ** 2
KERNELS = files.products(8)
EXPECTED = {
    "pace_product_bare": lambda a, b: a * b,
    "pace_square_bare": lambda a, _: a * a,
    "pace_multiply_brainpool_p256r1": lambda a, b: a * b * pow(R, -1, P) % P,
    "pace_multiply_subtract_brainpool_p256r1": lambda a, b: (a * b - WIDE) * pow(R, -1, P) % P,
    "pace_square_brainpool_p256r1": lambda a, _: a * a * pow(R, -1, P) % P,
}


def shuffled(kernel, source):
    order = kernel.plain
    for _ in range(40):
        moved = search_orders.neighbour(order, source)
        order = moved if search_orders.cost(kernel, moved) < math.inf else order
    return order


class Allocator(unittest.TestCase):
    def run_alone(self, write):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "k.S").write_text(function.section("k", function.straight("k", write)))
        build = ["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-nostdlib", "-ek", "k.S", "-o", "k.elf"]
        subprocess.run([*build, "-T", PORT / "firmware/nrf51.ld"], cwd=folder, check=True)
        return Emulator(folder / "k.elf")

    def test_any_order_that_is_accepted_gives_a_right_kernel(self):
        source = random.Random(4)
        for name, expected in [*EXPECTED.items()] * 2:
            order = shuffled(KERNELS[name], source)
            self.assertNotEqual(KERNELS[name].plain, order)
            emulator = self.run_alone(KERNELS[name].in_order(order))
            for a, b in [(P - 1, P - 1), (2**255 - 1, P - 2), (source.randrange(P), P // 3)]:
                out = emulator.buffer(bytes(64))
                operands = (emulator.buffer(x.to_bytes(64, "little")) for x in (a, b, WIDE))
                emulator.call("k", out, *operands)
                self.assertEqual(expected(a, b), int.from_bytes(emulator.read(out, 64), "little"))

    def test_an_unfit_order_is_refused(self):
        kernel = KERNELS["pace_multiply_brainpool_p256r1"]
        too_early = sorted(kernel.plain, key=lambda term: term != Term(1, 0, reduces=True))
        for order in (too_early, kernel.plain[::-1]):
            with self.assertRaises(OrderError):
                function.fitted(kernel.in_order(order))

    def test_each_stored_order_has_its_kernels_terms_and_beats_the_plain_one(self):
        kernels = search_orders.kernels()
        self.assertTrue(orders.found())
        for name, order in orders.found().items():
            kernel = kernels[name]
            self.assertCountEqual(kernel.plain, order, name)
            costs = [search_orders.cost(kernel, o) for o in (order, kernel.plain)]
            self.assertLess(*costs, name)
