package eid.pace.peers;

import java.io.IOException;

/** A way to a card. */
@FunctionalInterface
public interface Link {
  /** Returns the card's response, which ends with the status word. */
  byte[] transmit(byte[] command) throws IOException;
}
