"""Runs a vector's handshake with bench/bench_suites.c, and then secure messaging, under the cycle
counter."""

import struct
from pathlib import Path

from . import BUILD, vectors
from .eid_bench import framed
from .emulator import Call, Emulator
from .vectors import Vector

CONTEXT_BYTES = {"small": 1536, "large": 2304, "bac": 192}
CHANNEL_BYTES, MESSAGE_BYTES, AGAIN = 160, 300, 1


class Session:
    def __init__(
        self, vector: Vector, program: str = "full", context: str = "", programs: Path = BUILD
    ) -> None:
        """Without a name, the context is the smallest that runs the vector."""
        self.emulator = Emulator(programs / f"suites-{program}.elf")
        self.context = context or vectors.context_of(vector)
        password = vector.get("password") or vector["mrz_information"]
        header = vectors.suite_of(vector) + vector.get("password_ref", b"\x01")
        script = header + bytes([0, len(password), 0]) + password.ljust(48, b"\0")
        script += vectors.random_bytes(vector).ljust(96, b"\0")
        self._channel = self.emulator.buffer(bytes(CHANNEL_BYTES + CONTEXT_BYTES["large"]))
        self._buffer = self.emulator.buffer(bytes(MESSAGE_BYTES))
        self._script = self.emulator.buffer(script + framed([*vectors.responses(vector), b""]))

    def prepare(self) -> Call:
        return self.emulator.call(f"bench_prepare_{self.context}", self._channel, self._script)

    def handshake(self) -> Call:
        """Its result is 0 only if the card's token or MAC has confirmed the keys."""
        return self.emulator.call(f"bench_{self.context}", self._channel, self._script)

    def through_channel(self, given: bytes) -> tuple[list[Call], bytes]:
        """Protects a command or opens a response. Returns the steps, and the message."""
        self.emulator.write(self._buffer, given)
        message = self.emulator.buffer(struct.pack("<3I", self._buffer, MESSAGE_BYTES, len(given)))
        calls: list[Call] = []
        while not calls or calls[-1].result == AGAIN:
            calls.append(self.emulator.call("pace_channel_step", self._channel, message))
        (length,) = struct.unpack("<I", self.emulator.read(message + 8, 4))
        return calls, self.emulator.read(self._buffer, length)
