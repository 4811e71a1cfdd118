package eid.pace.benchmarks.handshake;

import java.io.IOException;

/** A Java library under measurement. Only its own JVM loads an implementation. */
interface Terminal {
  String CAN = "123456";

  /** A way to the card that is no contender's class. */
  interface Card {
    byte[] transmit(byte[] command) throws IOException;
  }

  /** Reads EF.CardAccess and runs PACE, or throws. */
  void handshake() throws IOException;

  /** Does the set-up that an app would do once. */
  static Terminal create(Contender contender, Card card) {
    // A switch would load one more class inside the cold measurement.
    if (contender == Contender.OURS) {
      return new OurTerminal(card);
    }
    return contender == Contender.JMRTD ? new JmrtdPeer(card) : new BouncyCastlePeer(card);
  }
}
