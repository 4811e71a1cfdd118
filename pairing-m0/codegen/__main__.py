"""python3 -m codegen DIRECTORY, with pace-m0 on the module path."""

import sys
from pathlib import Path

from generator.allocator import assemble
from generator.output import write

from . import constants, linear, mac, software
from .curves import CURVES


def files() -> dict[str, str]:
    result = {}
    for curve in CURVES:
        radixes = {
            "software": software.radix_bits(curve),
            "mac": mac.radix_bits(curve),
            "accelerator": 32 * curve.words,
            "portable": 32 * (curve.words + 1),
        }
        for back_end, bits in radixes.items():
            result[f"{back_end}/{curve.name}/constants.c"] = constants.source(curve, bits)
        for back_end, kernels in (("software", software.kernels), ("mac", mac.kernels)):
            text = assemble([*kernels(curve), *linear.kernels(curve)])
            result[f"{back_end}/{curve.name}/kernels.S"] = text
    return result


if __name__ == "__main__":
    write(Path(sys.argv[1]), files(), "codegen/")
