"""The assembly files of the eID curves."""

from collections.abc import Iterator
from functools import partial

from .. import curves
from . import divsteps, function, linear, montgomery, orders, product, sbox
from .orders import Ordered

# By their number of words. Only the 256-bit curves spend flash on merged products and squares.
CURVES = {8: [curves.BRAINPOOL, curves.NIST], 12: [curves.BRAINPOOL_384, curves.NIST_384]}
SUFFIXES = {8: "", 12: "_384"}


def products(n: int) -> dict[str, Ordered]:
    suffix = SUFFIXES[n]
    kernels = {
        f"pace_product{suffix}_bare": (partial(product.store_product, n=n), orders.of_product(n)),
        f"pace_square{suffix}_bare": (partial(product.store_square, n=n), orders.of_square(n)),
    }
    for name, p in ((curve.name, curve.p) for curve in CURVES[n]):
        kernels[f"pace_reduce_{name}"] = partial(montgomery.reduce, p=p), orders.of_reduction(p)
        if n == 8:
            for write, order in (
                (montgomery.multiply, orders.of_merged_product(p)),
                (montgomery.square, orders.of_merged_square(p)),
                (montgomery.multiply_subtract, orders.of_merged_product(p)),
            ):
                kernels[f"pace_{write.__name__}_{name}"] = partial(write, p=p), order
    return {name: Ordered(*kernel) for name, kernel in kernels.items()}


def _functions(n: int) -> Iterator[tuple[str, list[str]]]:
    suffix = SUFFIXES[n]
    for name, kernel in products(n).items():
        yield name, function.straight(name, kernel.best(name))
    for write in (linear.add_mod, linear.subtract_mod, linear.halve_mod, linear.subtract_wide):
        name = f"pace_{write.__name__}{suffix}_bare"
        yield name, function.straight(name, partial(write, n=n))
    name = f"pace_copy_if{suffix}"
    yield name, function.straight(name, partial(linear.copy_if, n=n), for_c=True)
    name = f"pace_apply_modulo{suffix}"
    yield name, function.straight(name, partial(divsteps.apply_modulo, n=n), for_c=True)
    name = f"pace_look_up{suffix}"
    yield name, linear.look_up(name, n)


def files() -> dict[str, str]:
    batch, aes = "pace_thirty_divsteps", "pace_aes_sbox"
    functions = {
        "common/divsteps_m4.S": [(batch, divsteps.thirty_divsteps(batch))],
        "eid/sbox_m4.S": [(aes, function.straight(aes, sbox.substitute, for_c=True))],
        "eid/kernels_m4.S": list(_functions(8)),
        "large/kernels_384_m4.S": list(_functions(12)),
    }
    return {
        file: "\n".join(function.section(name, lines) for name, lines in contents)
        for file, contents in functions.items()
    }
