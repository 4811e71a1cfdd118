"""The example's programs, the benchmark's program, and the required figures."""

import ctypes
import subprocess
import tempfile
import unittest
from pathlib import Path

from codegen.curves import BN254, CURVES
from measure import area, plot, report
from rig import BUILD, PORT, PROJECT
from rig.targets import BACK_ENDS, Emulated
from tests import support
from tools import qemu


def output_of(*command):
    return subprocess.run(
        command,
        check=True,
        text=True,
        timeout=120,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ).stdout


class ProgramTest(unittest.TestCase):
    def test_the_kem_on_the_host_and_on_qemu(self):
        for command in ([BUILD / "kem"], qemu.command(BUILD / "kem.elf", "null")):
            *secrets, verdict = output_of(*command).splitlines()
            sender, holder, neighbour = (line.split()[-1] for line in secrets)
            self.assertEqual(sender, holder)
            self.assertNotEqual(sender, neighbour)
            self.assertEqual(verdict, "Only meter 0001 has the sender's secret.")

    def test_the_manuals_example(self):
        manual = (PROJECT / "docs/pairings.md").read_text()
        example = manual.split("```c\n")[1].split("```")[0]
        vectors, secret = support.own(BN254), ctypes.create_string_buffer(384)
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder, "example.so")
            options = ["-std=c99", "-Wall", "-Werror", "-shared", "-fPIC", f"-I{PORT}/include"]
            files = ["-xc", "-", "-xnone", BUILD / "host/libpairing.a", "-o", library]
            subprocess.run(["cc", *options, *files], input=example, text=True, check=True)
            inputs = (vectors["g1"], vectors["g2"], vectors["mul.9.k"], None)
            self.assertEqual(ctypes.CDLL(library).shared_secret(secret, *inputs), 0)
        self.assertEqual(secret.raw, vectors["mul.9.gt"])

    def test_bench_elf_has_both_curves_and_validates(self):
        target = Emulated("software", "../bench")
        self.assertLessEqual(target.flash_bytes, 24_000)
        for curve in CURVES:
            vectors, e = support.own(curve), bytearray(48 * curve.words)
            p, q, function = vectors["pairing.0.P"], vectors["pairing.0.Q"], f"bench_{curve.name}"
            self.assertEqual(target.run(function, e, p, q), 0)
            self.assertEqual(e, vectors["pairing.0.e"])
            status = target.run(function, e, vectors["bad.g1.off_curve"], q)
            self.assertEqual(status, support.E_NOT_ON_CURVE)
            status = target.run(function, e, p, vectors["bad.g2.mixed"])
            self.assertEqual(status, support.E_NOT_IN_GROUP)

    def test_the_figures_meet_their_goals_and_are_plotted(self):
        size = area.by_ge_lib("accelerator") / 1e3
        rows = [*report.pairings(), report.row("", "", "accelerator", "by ge.lib", "kGE", size)]
        with_goals = [row for row in rows if row.goal]
        self.assertEqual(len(with_goals), 7)
        for row in with_goals:
            self.assertEqual(report.verdict(row), "meets the goal", row)

        with tempfile.TemporaryDirectory() as folder:
            plot.draw([row for row in rows if row.back_end != "mac"], Path(folder, "plot.svg"))
            self.assertEqual(Path(folder, "plot.svg").read_text().count(">accelerator, "), 3)

    def test_the_libraries_need_nothing_and_have_no_state(self):
        for back_end in BACK_ENDS:
            lines = output_of("arm-none-eabi-nm", BUILD / back_end / "libpairing.a").splitlines()
            symbols = [line.split()[-2:] for line in lines if " " in line]
            defined = {name for kind, name in symbols if kind in "TR"}
            self.assertEqual({name for kind, name in symbols if kind == "U"} - defined, set())
            self.assertEqual([name for kind, name in symbols if kind in "bBdDC"], [])
            self.assertEqual([n for n in defined if not n.startswith(("pairing_", "pace_"))], [])
