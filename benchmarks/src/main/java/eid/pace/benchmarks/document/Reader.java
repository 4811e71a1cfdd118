package eid.pace.benchmarks.document;

import java.io.IOException;

/** An app that has loaded its trusted certificates, and waits for cards. */
interface Reader {
  String CAN = "123456";

  /** The link to the card. */
  interface Card {
    byte[] transmit(byte[] command) throws IOException;
  }

  /** Does what needs no card, before each tap. */
  void prepare();

  /** Reads the holder's data and portrait, and throws unless the document is genuine. */
  void read(Card card) throws IOException;
}
