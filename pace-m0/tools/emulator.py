"""Calls functions of a Cortex-M0 or M4 ELF file under the cycle counter of cycles.c."""

import ctypes
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import BUILD

FLASH_BYTES = 256 * 1024
RAM_START = 0x20000000
RAM_BYTES = 64 * 1024
STACK_BYTES = 16 * 1024  # The stack is at the bottom of the RAM, and the buffers are above it.
STEP_SUFFIXES = ("_start", "_step", "_finish", "_prepare", "_prepared")


class _Outcome(ctypes.Structure):
    _fields_ = (
        ("instruction_trace", ctypes.c_uint64),
        ("data_trace", ctypes.c_uint64),
        ("cycles", ctypes.c_uint32),
        ("steps", ctypes.c_uint32),
        ("longest_step", ctypes.c_uint32),
        ("lowest_write", ctypes.c_uint32),
        ("step_stack", ctypes.c_uint32),
        ("step_residue", ctypes.c_uint32),
        ("result", ctypes.c_int32),
    )


class _Machine(ctypes.Structure):
    _fields_ = (
        ("flash", ctypes.c_uint8 * FLASH_BYTES),
        ("ram", ctypes.c_uint8 * RAM_BYTES),
        ("cycles_at", ctypes.c_uint32 * (FLASH_BYTES // 2)),
        ("visits_at", ctypes.c_uint32 * (FLASH_BYTES // 2)),
        ("is_step_entry", ctypes.c_uint8 * (FLASH_BYTES // 2)),
        ("arguments", ctypes.c_uint32 * 4),
        ("stack_top", ctypes.c_uint32),
        ("is_m4", ctypes.c_uint32),
        ("is_m0_plus", ctypes.c_uint32),
        ("extension", ctypes.c_void_p),
        ("outcome", _Outcome),
    )


@dataclass(frozen=True)
class Symbol:
    address: int
    size: int
    is_function: bool


@dataclass(frozen=True)
class Call:
    result: int
    cycles: int
    steps: int  # Calls of the library's public functions.
    longest_step: int
    step_stack: int
    step_residue: int  # How deep below its caller a step leaves anything but zeros.
    stack: int
    traces: tuple[int, int]  # Hashes of the instruction addresses, and of the data addresses.


@dataclass(frozen=True)
class Routine:
    name: str
    calls: int
    cycles: int  # Its own, without those of the functions that it calls.


def _sections(elf: bytes) -> list[tuple[int, ...]]:
    (start,), (count,) = struct.unpack_from("<I", elf, 32), struct.unpack_from("<H", elf, 48)
    return [struct.unpack_from("<10I", elf, start + 40 * i) for i in range(count)]


def _is_for_m4(elf: bytes) -> bool:
    """Whether the linker has recorded ARMv7E-M as the program's architecture."""
    attributes = (s for s in _sections(elf) if s[1] == 0x70000003)  # SHT_ARM_ATTRIBUTES
    return any(b"7E-M\0" in elf[s[4] :][: s[5]] for s in attributes)


def _symbols(elf: bytes) -> Iterator[tuple[str, Symbol]]:
    sections = _sections(elf)
    _, _, _, _, offset, size, link, *_ = next(s for s in sections if s[1] == 2)  # SHT_SYMTAB
    names = elf[sections[link][4] :]
    for name, address, length, info, _, _ in struct.iter_unpack("<3I2BH", elf[offset:][:size]):
        if length:
            text = names[name : names.index(0, name)].decode()
            yield text, Symbol(address & ~1, length, is_function=info & 15 == 2)


def _flash_image(elf: bytes) -> bytes:
    (start,), (count,) = struct.unpack_from("<I", elf, 28), struct.unpack_from("<H", elf, 44)
    image = b""
    for i in range(count):
        kind, offset, address, _, size = struct.unpack_from("<5I", elf, start + 32 * i)
        if kind == 1 and size:  # PT_LOAD
            image = image.ljust(address, b"\0") + elf[offset : offset + size]
    return image


class Emulator:
    """One program, timed as the core that it was built for. Its RAM lasts from call to call."""

    def __init__(self, program: Path) -> None:
        self._library = ctypes.CDLL(str(BUILD / "libcycles.so"))
        self._library.machine_call.restype = ctypes.c_char_p
        self._library.machine_size.restype = ctypes.c_size_t
        self._machine = _Machine(stack_top=RAM_START + STACK_BYTES)
        if self._library.machine_size() != ctypes.sizeof(self._machine):
            raise RuntimeError("cycles.c and emulator.py disagree on the machine's layout")
        self._ram = memoryview(self._machine.ram).cast("B")
        self._next_buffer = RAM_START + STACK_BYTES
        elf = program.read_bytes()
        self._machine.is_m4 = _is_for_m4(elf)
        image = _flash_image(elf)
        self.flash_bytes = len(image)
        self._machine.flash[: len(image)] = image
        self._all_symbols = list(_symbols(elf))
        self.symbols = dict(self._all_symbols)
        for name, symbol in self.symbols.items():
            if name.startswith("pace_") and name.endswith(STEP_SUFFIXES):
                self._machine.is_step_entry[symbol.address // 2] = 1

    def time_as_m0_plus(self) -> None:
        """An ELF file does not tell the two cores apart."""
        self._machine.is_m0_plus = 1

    def extend(self, extension: int) -> None:
        """Adds hardware, by the address of its structure of extension.h."""
        self._machine.extension = extension

    def buffer(self, content: bytes) -> int:
        """Returns the address of a new, aligned copy."""
        address = self._next_buffer
        self._next_buffer += (len(content) + 7) // 8 * 8
        self.write(address, content)
        return address

    def write(self, address: int, content: bytes) -> None:
        self._ram[address - RAM_START : address - RAM_START + len(content)] = content

    def read(self, address: int, length: int) -> bytes:
        return bytes(self._ram[address - RAM_START :][:length])

    def call(self, function: str, *arguments: int) -> Call:
        self._machine.arguments[: len(arguments)] = arguments
        entry = self.symbols[function].address
        fault = self._library.machine_call(ctypes.byref(self._machine), entry)
        if fault:
            raise RuntimeError(f"{function}: {fault.decode()}")
        outcome = self._machine.outcome
        return Call(
            outcome.result,
            outcome.cycles,
            outcome.steps,
            outcome.longest_step,
            outcome.step_stack,
            outcome.step_residue,
            stack=self._machine.stack_top - outcome.lowest_write,
            traces=(outcome.instruction_trace, outcome.data_trace),
        )

    def profile(self) -> list[Routine]:
        """Of all calls so far, the dearest first."""
        routines = [
            Routine(
                name,
                self._machine.visits_at[s.address // 2],
                sum(self._machine.cycles_at[s.address // 2 : (s.address + s.size) // 2]),
            )
            for name, s in self._all_symbols
            if s.is_function
        ]
        return sorted((r for r in routines if r.cycles), key=lambda r: -r.cycles)
