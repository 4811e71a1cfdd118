"""python3 -m generator DIRECTORY"""

import sys
from pathlib import Path

from . import (
    curves,
    des,
    linear,
    masked,
    montgomery,
    montgomery_384,
    output,
    product,
    sbox,
    sha2,
    status_names,
)
from .allocator import assemble
from .m4 import files as m4


def files() -> dict[str, str]:
    common = [product.product_kernel(), product.square_kernel(), *linear.kernels()]
    reductions = [
        montgomery.folding_kernel("pace_reduce_brainpool_p256r1", curves.BRAINPOOL.p),
        montgomery.p256_kernel("pace_reduce_p256"),
    ]
    large = [
        product.product_kernel("pace_product_384_bare", 12),
        product.square_kernel("pace_square_384_bare", 12),
        *linear.kernels(12, "_384"),
        montgomery_384.folding_kernel("pace_reduce_brainpool_p384r1", curves.BRAINPOOL_384.p),
        montgomery_384.p384_kernel("pace_reduce_p384"),
    ]
    large_curves = curves.source(curves.BRAINPOOL_384, curves.NIST_384)
    return {
        "common/kernels_thumb.S": assemble(common),
        "common/status_names.c": status_names.source(),
        "eid/reduce_thumb.S": assemble(reductions),
        **m4.files(),
        "eid/comb_shape.h": curves.shape_header(),
        "eid/curves.c": curves.source(curves.BRAINPOOL, curves.NIST),
        "eid/des_round.c": des.source(),
        "eid/sbox.c": sbox.source(),
        "eid/sha256_constants.h": sha2.sha256_header(),
        "large/curves_384.c": f'#include "large/names.h"\n{large_curves}',
        "large/kernels_384_thumb.S": assemble(large),
        "masked/des_boxes.h": masked.des_header(),
        "masked/tower.h": masked.tower_header(),
    }


if __name__ == "__main__":
    output.write(Path(sys.argv[1]), files(), "generator/")
