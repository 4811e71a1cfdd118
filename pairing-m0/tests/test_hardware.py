"""The Verilog test benches, the accelerator's limits, and the cell library for areas."""

import subprocess
import unittest

from codegen.curves import BN158
from measure import area
from rig import BUILD, PORT
from rig.library import Library
from rig.targets import Emulated
from rig.vectors import SHARED
from tests import support
from tests.test_field import Operation
from tools.emulator import RAM_START


def last_line(*command):
    return subprocess.check_output(command, text=True, timeout=600).splitlines()[-1]


class HardwareTest(unittest.TestCase):
    def test_the_accelerator(self):
        self.assertEqual(
            last_line(BUILD / "accelerator_bench", "+commands=64"), "64 commands passed"
        )

    def test_the_mac_unit(self):
        self.assertRegex(last_line(BUILD / "mac_bench"), r"^\d{3} products passed$")

    def test_the_accelerator_takes_inputs_from_flash_and_refuses_memory_beyond_its_reach(self):
        target = Emulated("accelerator")
        library, vectors = Library(target, BN158), support.own(BN158)
        in_flash, end = target.symbols[BN158.symbol("g1_base")].address, RAM_START + 0x4000
        self.assertEqual(library.encoded("g1_add", in_flash, in_flash), vectors["mul.2.g1"])
        self.assertEqual(library.encode("g1", in_flash), vectors["g1"])
        self.assertEqual(library.status("g1_negate", end - 40, in_flash), 0)
        self.assertEqual(library.status("g1_negate", end - 36, in_flash), support.E_ARGUMENT)
        target.move_stack(end + 256)
        self.assertEqual(library.status("g1_negate", end - 1024, in_flash), support.E_ARGUMENT)

    def test_a_small_ram_does_not_reach_a_stack_that_is_larger(self):
        program = """
            #include "field.h"
            int main(void) {
              const char *ram = (const char *)PAIRING_ACCELERATOR_RAM;
              return field_reaches(ram, 4096) + 2 * field_reaches(ram, 4100) +
                     4 * field_reaches(ram - 512, 4608);
            }"""
        macros = ("CURVE=254", "ACCELERATOR", "ACCELERATOR_RAM_BYTES=4096U")
        options = [f"-I{PORT}/src", f"-I{PORT}/include", *(f"-DPAIRING_{m}" for m in macros)]
        command = ["cc", *options, "-xc", "-", "-o", BUILD / "small_ram"]
        subprocess.run(command, input=program, text=True, check=True)
        self.assertEqual(subprocess.call(BUILD / "small_ram"), 1)

    def test_the_cosimulation_fails_a_driver_that_does_not_wait(self):
        library, r = Library(Emulated("accelerator"), BN158), bytearray(20)
        with self.assertRaisesRegex(RuntimeError, "touched an operand"):
            library.status("probe", Operation.READ_TOO_EARLY, r, r, r)

    def test_our_cells_are_those_of_the_reference_library(self):
        reference = SHARED.parent.parent / "tools/ge.lib"
        if not reference.exists():
            self.skipTest(f"{reference} is missing")

        def cells(text):
            return text[text.index("cell (") :].split()

        self.assertEqual(cells(area.liberty()), cells(reference.read_text()))
