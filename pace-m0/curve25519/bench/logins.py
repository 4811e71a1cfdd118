"""Runs recorded logins under the cycle counter, one call of the public API at a time."""

import struct
from dataclasses import dataclass
from pathlib import Path

from tools import BUILD, vectors
from tools.emulator import RAM_START, STACK_BYTES, Call, Emulator
from tools.vectors import Vector

VECTORS = vectors.OWN / "curve25519"
AGAIN = 1


@dataclass(frozen=True)
class Protocol:
    name: str  # As in pace_NAME_step.
    context_size: int
    capacity: int
    key_length: int


PROTOCOLS = {
    "pace": Protocol("25519", 264, 33, 32),
    "cpace": Protocol("cpace", 540, 84, 64),
    "aucpace": Protocol("aucpace", 448, 114, 64),
}


def protocol_of(name: str) -> Protocol:
    return PROTOCOLS[name.split("-")[0]]


def recorded(name: str) -> Vector:
    return vectors.read(VECTORS / f"{name}.properties")


def messages(run: Vector, first: int) -> list[bytes]:
    """The client's from 1, or the device's from 2."""
    return [run[key] for i in range(first, 9, 2) if (key := f"message.{i}") in run]


def device_random(run: Vector) -> bytes:
    return b"".join(run.get(key, b"") for key in ("s", "n", "device_scalar", "x"))


class MeasuredLogin:
    """`calls` has the start, each step, and the finish if there is one."""

    def __init__(self, name: str, run: Vector | None = None, programs: Path = BUILD) -> None:
        self.protocol = protocol_of(name)
        self.emulator = Emulator(programs / f"only-{self.protocol.name}.elf")
        self.calls: list[Call] = []
        self.stacks: list[bytes] = []  # What each call left behind.
        self.answers: list[bytes] = []
        self.key = b""
        self._context = self.emulator.buffer(bytes(self.protocol.context_size))
        self._run(run or recorded(name))

    def _words(self, *words: int) -> int:
        return self.emulator.buffer(struct.pack(f"<{len(words)}I", *words))

    def _call(self, verb: str, *arguments: int) -> int:
        call = self.emulator.call(f"pace_{self.protocol.name}_{verb}", self._context, *arguments)
        self.calls.append(call)
        self.stacks.append(self.emulator.read(RAM_START + STACK_BYTES - call.stack, call.stack))
        return call.result

    def _options(self, run: Vector) -> int:
        def sized(key: str) -> tuple[int, int]:
            return self.emulator.buffer(run[key]), len(run[key])

        if "password_key" in run:
            fields = [self.emulator.buffer(run["password_key"])]
        elif "decoy" in run:
            record = self.emulator.buffer(run["record"]) if "record" in run else 0
            fields = [record, self.emulator.buffer(run["decoy"]), *sized("channel_id")]
        else:
            fields = [*sized("password"), *sized("channel_id"), *sized("device_data")]
        source = self.emulator.symbols["bench_next_bytes"].address | 1
        return self._words(*fields, source, self._words(self.emulator.buffer(device_random(run))))

    def _run(self, run: Vector) -> None:
        buffer = self.emulator.buffer(bytes(self.protocol.capacity))
        message = self._words(buffer, self.protocol.capacity, 0)
        status = self._call("start", self.protocol.context_size, self._options(run))
        for request in messages(run, 1):
            if status < 0:
                return
            self.emulator.write(buffer, request)
            self.emulator.write(message + 8, struct.pack("<I", len(request)))
            while (status := self._call("step", message)) == AGAIN:
                pass
            if status >= 0:
                self.answers.append(
                    self.emulator.read(buffer, self.emulator.read(message + 8, 1)[0])
                )
        if status == 0 and self._call("finish", buffer) == 0:
            self.key = self.emulator.read(buffer, self.protocol.key_length)

    @property
    def cycles(self) -> int:
        return sum(call.cycles for call in self.calls)

    @property
    def longest_step(self) -> int:
        return max(call.cycles for call in self.calls)

    @property
    def stack(self) -> int:
        return max(call.stack for call in self.calls)

    @property
    def ram(self) -> int:
        return self.protocol.context_size + self.protocol.capacity + self.stack
