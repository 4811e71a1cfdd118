"""The emulator, with calls that give a trace: core.h says what its samples are."""

import ctypes
from pathlib import Path

from tools import BUILD
from tools.emulator import FLASH_BYTES, RAM_BYTES, Emulator

CAPACITY = 1 << 23
SP, PC = 13, 15


class _Core(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("flash", "ram", "samples")),
        *((name, ctypes.c_uint32) for name in ("flash_bytes", "ram_bytes", "capacity", "count")),
        ("stop_at", ctypes.c_uint32),
        ("r", ctypes.c_uint32 * 16),
    )


def library() -> ctypes.CDLL:
    model = ctypes.CDLL(str(BUILD / "libleakage.so"))
    model.core_call.restype = ctypes.c_char_p
    model.welch_test.restype = ctypes.c_size_t
    return model


class Tracer(Emulator):
    def __init__(self, program: Path) -> None:
        super().__init__(program)
        self._model = library()
        self._samples = (ctypes.c_uint8 * CAPACITY)()
        memories = map(ctypes.addressof, (self._machine.flash, self._machine.ram, self._samples))
        self._core = _Core(*memories, FLASH_BYTES, RAM_BYTES, CAPACITY)

    def _run(self, function: str, arguments: tuple[int, ...], stop_at: int) -> bytes | None:
        self._core.r[:] = [*arguments, *[0] * (16 - len(arguments))]
        self._core.r[SP], self._core.r[PC] = self._machine.stack_top, self.symbols[function].address
        self._core.stop_at = stop_at
        fault: bytes | None = self._model.core_call(ctypes.byref(self._core))
        return fault

    def trace(self, function: str, *arguments: int) -> tuple[int, bytes]:
        """Returns the result and the samples."""
        if fault := self._run(function, arguments, CAPACITY):
            raise RuntimeError(f"{function}, in {self._place()}: {fault.decode()}")
        samples = ctypes.string_at(self._samples, self._core.count)
        return ctypes.c_int32(self._core.r[0]).value, samples

    def locate(self, sample: int, function: str, *arguments: int) -> str:
        """Names the instruction that gives this sample. The call is left unfinished."""
        self._run(function, arguments, sample)
        return self._place()

    def _place(self) -> str:
        pc = self._core.r[PC]
        for name, symbol in self._all_symbols:
            if symbol.is_function and 0 <= pc - symbol.address < symbol.size:
                return f"{name}+{pc - symbol.address:#x}"
        return hex(pc)
