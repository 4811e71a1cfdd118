"""Runs the example of firmware/read_card.c under the cycle counter, on brainpoolP256r1."""

import struct
from collections.abc import Sequence

from . import BUILD, vectors
from .emulator import Call, Emulator
from .vectors import Vector

OK = b"\x90\x00"
CARD_ACCESS = bytes.fromhex("31143012060A04007F00070202040202020102" + "02010D")


def run(vector: Vector, protected: Sequence[bytes], size: int = 0) -> tuple[Call, bytes]:
    """`protected` are the card's answers after the handshake. Returns the call and the file."""
    emulator = Emulator(BUILD / "bench_files.elf")
    recording = emulator.buffer(bytes(12))
    answers = [OK, CARD_ACCESS + OK, *vectors.responses(vector), *protected, b""]
    framed = b"".join(len(answer).to_bytes(2) + answer for answer in answers)
    places = [emulator.buffer(data) for data in (framed, vectors.random_bytes(vector), bytes(size))]
    emulator.write(recording, struct.pack("<3I", *places))
    call = emulator.call("bench_files", emulator.buffer(vector["password"]), 0x0102)
    return call, emulator.read(places[2], size)
