package eid.pace.javame;

import eid.pace.BoundedTransport;
import java.io.IOException;

/** One meeting with one card. */
interface CardLink extends BoundedTransport {
  /** Blocks until the card is there. */
  void connect() throws IOException;

  /** Ends the link for good. Any thread may call it, at any time and more than once. */
  void close();
}
