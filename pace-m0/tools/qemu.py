"""QEMU's micro:bit, an nRF51822."""

from pathlib import Path


def command(firmware: Path, serial: str) -> list[str]:
    """The firmware's console is standard error, and its exit status is QEMU's."""
    return [
        "qemu-system-arm",
        *("-M", "microbit", "-display", "none", "-monitor", "none", "-serial", serial),
        *("-semihosting-config", "enable=on,target=native", "-kernel", str(firmware)),
    ]
