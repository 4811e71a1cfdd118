"""python3 -m generator DIRECTORY"""

import sys
from pathlib import Path

from . import curves, linear, montgomery, output, product, sbox, sha2, status_names
from .allocator import assemble


def files() -> dict[str, str]:
    common = [product.product_kernel(), product.square_kernel(), *linear.kernels()]
    reductions = [
        montgomery.folding_kernel("pace_reduce_brainpool_p256r1", curves.BRAINPOOL.p),
        montgomery.p256_kernel("pace_reduce_p256"),
    ]
    return {
        "common/kernels_thumb.S": assemble(common),
        "common/status_names.c": status_names.source(),
        "eid/reduce_thumb.S": assemble(reductions),
        "eid/comb_shape.h": curves.shape_header(),
        "eid/curves.c": curves.source(),
        "eid/sbox.c": sbox.source(),
        "eid/sha256_constants.h": sha2.sha256_header(),
    }


if __name__ == "__main__":
    output.write(Path(sys.argv[1]), files(), "generator/")
