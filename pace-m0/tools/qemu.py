"""QEMU's micro:bit, an nRF51822, and its MPS2 board with a Cortex-M4."""

from pathlib import Path

from . import M4


def command(firmware: Path, serial: str) -> list[str]:
    """The firmware's console is standard error, and its exit status is QEMU's."""
    machine = "mps2-an386" if firmware.parent == M4 else "microbit"
    return [
        "qemu-system-arm",
        *("-M", machine, "-display", "none", "-monitor", "none", "-serial", serial),
        *("-semihosting-config", "enable=on,target=native", "-kernel", str(firmware)),
    ]
