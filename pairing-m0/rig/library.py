"""The public API on a target, from encodings to encodings."""

from codegen.curves import Curve

from .targets import Argument, Target

ELEMENTS = {"g1": 2, "g2": 4, "gt": 12}


class Refused(Exception):
    def __init__(self, function: str, status: int) -> None:
        super().__init__(f"{function} returned {status}")
        self.status = status


class Library:
    def __init__(self, target: Target, curve: Curve) -> None:
        self.target, self.curve = target, curve
        self.name = f"{curve.name} on {target.name}"

    def blank(self, group: str) -> bytearray:
        return bytearray(b"\xee" * 4 * self.curve.words * ELEMENTS[group])

    def status(self, function: str, *arguments: Argument) -> int:
        return self.target.run(self.curve.symbol(function), *arguments)

    def result(self, function: str, *inputs: Argument) -> bytes:
        """Of any function that gives an element or its encoding."""
        result = self.blank("gt" if function.startswith("pair") else function[:2])
        status = self.status(function, result, *inputs)
        if status:
            raise Refused(function, status)
        return bytes(result)

    def decode(self, group: str, encoding: bytes) -> bytes:
        return self.result(f"{group}_decode", encoding)

    def encode(self, group: str, element: bytes) -> bytes:
        return self.result(f"{group}_encode", element)

    def encoded(self, function: str, *inputs: Argument) -> bytes:
        group = "gt" if function.startswith("pair") else function[:2]
        return self.encode(group, self.result(function, *inputs))
