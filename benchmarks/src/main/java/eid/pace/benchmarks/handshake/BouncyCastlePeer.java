package eid.pace.benchmarks.handshake;

import eid.pace.peers.Credential;
import eid.pace.peers.Link;
import eid.pace.peers.TextbookTerminal;
import java.io.IOException;
import java.security.SecureRandom;

/** The standard's steps on Bouncy Castle's lightweight API. */
final class BouncyCastlePeer implements Terminal, Link {
  private final TextbookTerminal terminal = new TextbookTerminal(new SecureRandom());
  private final Card card;

  BouncyCastlePeer(Card card) {
    this.card = card;
  }

  @Override
  public void handshake() throws IOException {
    terminal.establish(this, new Credential(Credential.CAN.reference(), CAN));
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    return card.transmit(command);
  }
}
