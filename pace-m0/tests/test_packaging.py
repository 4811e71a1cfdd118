"""Each way into a user's project builds tests/consumer, which runs where the host can run it."""

import ctypes
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools import BUILD, PORT

from .terminal import Status

CONSUMER = PORT / "tests/consumer"
HARD_FLOAT = "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16 -ffreestanding"
ONE_SUITE = [
    "PACE_WITH_ALL=0",
    *(f"PACE_WITH_{name}=1" for name in ("BRAINPOOL_P256R1", "AES128", "GENERIC_MAPPING")),
]
NO_C_LIBRARY = "-nostdlib -Wl,-e,main"


class Packaging(unittest.TestCase):
    def setUp(self):
        self.work = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_ok(self, *command):
        run = subprocess.run(command, cwd=self.work, capture_output=True, text=True, check=False)
        self.assertEqual(0, run.returncode, run.stdout[-2000:] + run.stderr[-2000:])
        return run.stdout + run.stderr

    def bundle(self):
        self.run_ok("make", "-C", PORT, "bundle")
        shutil.unpack_archive(BUILD / "pace-m0-sources.zip", self.work)
        self.assertEqual([], list(self.work.rglob("*.py")))
        return self.work / "pace-m0"

    def cmake(self, source, name, *options):
        self.run_ok("cmake", "-S", source, "-B", name, *options)
        self.run_ok("cmake", "--build", name)
        return self.work / name / "consumer"

    def check_hard_float(self, program):
        self.assertIn("VFP registers", self.run_ok("arm-none-eabi-readelf", "-A", program))
        self.assertRegex(self.run_ok("arm-none-eabi-nm", program), r"pace_\w+_bare")

    def test_installed_libraries_link_on_the_host_and_with_hard_float(self):
        port = self.work / "pace-m0"
        shutil.copytree(PORT, port, ignore=shutil.ignore_patterns("build"))
        (self.work / "test-vectors").symlink_to(PORT.parent / "test-vectors")
        where = (f"DESTDIR={self.work}/a stage", "PREFIX=/opt", "SUITES=-D" + " -D".join(ONE_SUITE))
        self.run_ok("make", "-C", port, "install", f"CPU={HARD_FLOAT}", "CFLAGS=-O0", *where)
        program = (CONSUMER / "main.c", "-Ia stage/opt/include", "-lpace25519", "-lpace")
        self.run_ok("cc", *program, "-La stage/opt/lib")
        self.run_ok("./a.out")
        cross = ("arm-none-eabi-gcc", *HARD_FLOAT.split(), *NO_C_LIBRARY.split())
        self.run_ok(*cross, *program, "-La stage/opt/lib/arm-none-eabi")
        self.check_hard_float("a.out")

    def test_cmake_builds_and_installs_a_checkout(self):
        switches = "-DPACE_SWITCHES=" + ";".join([*ONE_SUITE, "PACE_WITH_MASKING=1"])
        self.cmake(PORT, "library", switches, f"-DCMAKE_INSTALL_PREFIX={self.work}/prefix")
        symbols = self.run_ok("nm", "--defined-only", "library/libpace.a")
        self.assertEqual((True, False), ("pace_masked_sha1" in symbols, "pace_p256" in symbols))
        self.run_ok("cmake", "--install", "library")
        self.run_ok(self.cmake(CONSUMER, "user", f"-DCMAKE_PREFIX_PATH={self.work}/prefix"))

    def test_cmake_cross_builds_the_bundle_for_debugging_without_python(self):
        program = self.cmake(
            CONSUMER,
            "user",
            f"-DPORT={self.bundle()}",
            "-DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON",
            "-DCMAKE_BUILD_TYPE=Debug",
            "-DCMAKE_SYSTEM_NAME=Generic",
            "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
            f"-DCMAKE_C_FLAGS={HARD_FLOAT}",
            f"-DCMAKE_EXE_LINKER_FLAGS={NO_C_LIBRARY}",
        )
        self.check_hard_float(program)

    def test_an_ide_can_compile_every_file_of_the_bundle(self):
        port = self.bundle()
        sources = [*port.glob("src/*/*.[cS]"), *port.glob("curve25519/src/*.[cS]")]
        options = (f"-I{port}/include", f"-I{port}/src", "-fno-strict-aliasing")
        self.assertEqual("", self.run_ok("cc", CONSUMER / "main.c", *sources, *options))
        self.run_ok("./a.out")

    def test_every_status_has_its_name(self):
        names = BUILD / "generated/common/status_names.c"
        self.run_ok("cc", "-shared", "-fPIC", f"-I{PORT}/include", names, "-o", "names.so")
        name_of = ctypes.CDLL(self.work / "names.so").pace_status_name
        name_of.restype = ctypes.c_char_p
        for status in Status:
            prefix = "PACE_E_" if status < 0 else "PACE_"
            self.assertEqual(prefix + status.name, name_of(status).decode())
        headers = "".join(path.read_text() for path in PORT.glob("include/*.h"))
        named = {name_of(number).decode() for number in range(-128, 0)}
        self.assertEqual({"unknown status", *re.findall(r"PACE_E_\w+", headers)}, named)
