"""The example firmware against the simulated card, and the benchmark's command."""

import csv
import subprocess
import unittest

from tools import PROJECT, demo

from .terminal import Status


class Programs(unittest.TestCase):
    def test_the_firmware_reads_dg1_from_the_simulated_card(self):
        with demo.simulated_card() as port:
            status, printed = demo.read_card(port)
        self.assertEqual(0, status, printed)
        self.assertRegex(printed, r"PACE established\nDG1: P<[A-Z<]{42}ZX4K71M05[0-9A-Z<]{35}\n")

    def test_the_firmware_reports_a_card_without_a_usable_suite(self):
        with demo.simulated_card("--profile", "dh") as port:
            self.assertEqual(
                (-Status.NO_USABLE_SUITE, "PACE_E_NO_USABLE_SUITE\n"), demo.read_card(port)
            )

    def test_the_benchmarks_routines_add_up_to_its_total(self):
        output = subprocess.check_output([PROJECT / "benchmarks/run", "m0", "--csv"], text=True)
        rows = list(csv.DictReader(output.splitlines()))
        by_routine = [row for row in rows if row["subject"] == rows[0]["subject"] + ", by routine"]
        self.assertEqual(int(rows[0]["value"]), sum(int(row["value"]) for row in by_routine))
