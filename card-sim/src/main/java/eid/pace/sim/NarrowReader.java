package eid.pace.sim;

import java.io.IOException;
import java.io.UncheckedIOException;

/** A reader without extended length, which loses the card over an APDU that it cannot carry. */
final class NarrowReader extends Filter {
  private final int longestApdu;

  NarrowReader(Link card, int longestApdu) {
    super(card);
    this.longestApdu = longestApdu;
  }

  @Override
  public byte[] transmit(byte[] command) {
    if (Apdus.isExtended(command) || command.length > longestApdu) {
      throw failure();
    }
    byte[] response = card.transmit(command);
    if (response.length > longestApdu) {
      throw failure();
    }
    return response;
  }

  /** Like a real reader's, the error does not name its cause. */
  private UncheckedIOException failure() {
    card.reset();
    return new UncheckedIOException(new IOException("The simulated reader's transaction failed"));
  }
}
