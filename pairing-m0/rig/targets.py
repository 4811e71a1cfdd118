"""Calls a C function by its name, on the host or on the emulator, with up to four arguments.

A bytearray is passed by its address, and holds afterwards what the function left there. Passing one
twice passes one address twice.
"""

import ctypes
import struct
import subprocess
from dataclasses import dataclass
from typing import Protocol

from tools.emulator import RAM_START, Call, Emulator

from . import BUILD

BACK_ENDS = ("software", "mac", "accelerator")

# The stack and the buffers lie in the 16 KiB that the accelerator reaches.
STACK_BYTES = 12 * 1024
PAINT = b"\xa5"


@dataclass(frozen=True)
class Source:
    """A pairing_random that gives these bytes, and then fails."""

    content: bytes

    def state(self) -> bytes:
        """For fill_from_supply of rig/supply.c."""
        return struct.pack("<2I", len(self.content), 0) + self.content


Argument = bytes | bytearray | Source | int | None


class Target(Protocol):
    name: str

    def run(self, function: str, *arguments: Argument) -> int: ...


class Host:
    """rig/agent.c, under the sanitizers."""

    name = "host"

    def __init__(self) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([BUILD / "agent"], stdin=pipe, stdout=pipe)

    def close(self) -> None:
        self.process.communicate()

    def run(self, function: str, *arguments: Argument) -> int:
        assert self.process.stdin and self.process.stdout
        request = struct.pack("64s", function.encode())
        buffers = []
        four = [*arguments, None, None, None][:4]
        for i, argument in enumerate(four):
            first = [id(other) for other in four].index(id(argument))
            if argument is None or isinstance(argument, int):
                request += struct.pack("<2I", ord("n"), argument or 0)
            elif isinstance(argument, Source):
                request += struct.pack("<2I", ord("r"), len(argument.state())) + argument.state()
            elif first < i:
                request += struct.pack("<2I", ord("="), first)
            else:
                request += struct.pack("<2I", ord("b"), len(argument)) + argument
                buffers.append(argument)
        self.process.stdin.write(request)
        self.process.stdin.flush()
        answer = self.process.stdout.read(4)
        if not answer:
            raise RuntimeError(f"the agent died in {function}")
        for buffer in buffers:
            _take_back(buffer, self.process.stdout.read(len(buffer)))
        return int.from_bytes(answer, "little", signed=True)


def _take_back(buffer: bytes | bytearray, content: bytes) -> None:
    if isinstance(buffer, bytearray):
        buffer[:] = content
    elif buffer != content:
        raise RuntimeError("an input was changed")


class Emulated(Emulator):
    """A Cortex-M0+ with the hardware of a back end. `last` has the last call's figures."""

    last: Call
    traces: tuple[int, ...]  # Of the instructions, of the CPU's data, and of the accelerator's.

    def __init__(self, back_end: str, program: str = "all") -> None:
        super().__init__(BUILD / back_end / f"{program}.elf")
        self.name = back_end
        self.time_as_m0_plus()
        self.move_stack(RAM_START + STACK_BYTES)
        if back_end != "software":
            self.hardware = ctypes.CDLL(str(BUILD / back_end / "hardware.so"))
            self.hardware.hardware.restype = ctypes.c_void_p
            self.extend(self.hardware.hardware())

    def run(self, function: str, *arguments: Argument) -> int:
        self.write(RAM_START, PAINT * STACK_BYTES)
        self._next_buffer = RAM_START + STACK_BYTES
        buffers = {id(a): a for a in arguments if isinstance(a, bytes | bytearray)}
        addresses = {key: self.buffer(bytes(buffer)) for key, buffer in buffers.items()}

        def passed(argument: Argument) -> int:
            if isinstance(argument, Source):
                fill = self.symbols["fill_from_supply"].address | 1
                return self.buffer(struct.pack("<2I", fill, self.buffer(argument.state())))
            if argument is None or isinstance(argument, int):
                return argument or 0
            return addresses[id(argument)]

        self.last = self.call(function, *map(passed, arguments))
        self.traces = (*self.last.traces, self._accelerator_trace())
        for key, buffer in buffers.items():
            _take_back(buffer, self.read(addresses[key], len(buffer)))
        return self.last.result

    def move_stack(self, top: int) -> None:
        self._machine.stack_top = top

    def _accelerator_trace(self) -> int:
        if self.name != "accelerator":
            return 0
        return ctypes.c_uint64.in_dll(self.hardware, "accelerator_trace").value

    def residue(self) -> int:
        """How deep below its caller the last call left anything but zeros."""
        return len(self.read(RAM_START, STACK_BYTES).lstrip(PAINT).lstrip(b"\0"))
