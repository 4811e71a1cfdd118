package eid.pace.sim;

import java.util.Arrays;

/** The link to the applet, which fits commands to what jCardSim and a short can hold. */
final class Chip implements Link {
  private static final byte[] SELECT_APPLICATION =
      Der.bytes(0x00, 0xA4, 0x04, 0x0C, 0x07, 0xA0, 0x00, 0x00, 0x02, 0x47, 0x10, 0x01);
  private static final byte[] INVALID_CLASS = Der.bytes(0xFF, 0x00, 0x00, 0x00);

  /** jCardSim's buffer for short commands is one byte smaller than the longest of them. */
  private static final int SHORT_BUFFER = 260;

  private final CardRuntime runtime;
  private final boolean startsInApplication;

  Chip(CardRuntime runtime, boolean startsInApplication) {
    this.runtime = runtime;
    this.startsInApplication = startsInApplication;
  }

  @Override
  public byte[] transmit(byte[] command) {
    if (!Apdus.isExtended(command) && command.length <= SHORT_BUFFER) {
      return runtime.transmitCommand(command);
    }
    byte[] data = Apdus.data(command);
    if (data.length > Short.MAX_VALUE) {
      endSession();
      return Apdus.response(0x6700);
    }
    // JavaCard reports an Le of 0000 as 32767; jCardSim would report that there is none.
    int expected = Math.min(Apdus.expected(command), Short.MAX_VALUE);
    return runtime.transmitCommand(
        Der.join(
            Arrays.copyOf(command, 4),
            Der.bytes(0),
            lengthField(data.length),
            data,
            lengthField(expected)));
  }

  @Override
  public void reset() {
    runtime.powerCycle();
    if (startsInApplication) {
      runtime.transmitCommand(SELECT_APPLICATION);
    }
  }

  @Override
  public void endSession() {
    runtime.transmitCommand(INVALID_CLASS);
  }

  private static byte[] lengthField(int length) {
    return length == 0 ? Der.bytes() : Der.bytes(length >> 8, length);
  }
}
