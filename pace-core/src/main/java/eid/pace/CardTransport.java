package eid.pace;

import java.io.IOException;

/** A link to a card: one command APDU in, one response APDU out. */
public interface CardTransport {
  /**
   * Sends a command and waits for the answer.
   *
   * @return the response data followed by SW1 and SW2
   * @throws IOException if the link fails; a status word is never an exception
   */
  byte[] transmit(byte[] command) throws IOException;
}
