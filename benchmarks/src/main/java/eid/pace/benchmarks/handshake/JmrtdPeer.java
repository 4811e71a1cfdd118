package eid.pace.benchmarks.handshake;

import eid.pace.peers.Credential;
import eid.pace.peers.JmrtdTerminal;
import eid.pace.peers.Link;
import java.io.IOException;

/** JMRTD, with a new PassportService for each card. */
final class JmrtdPeer implements Terminal, Link {

  private final Card card;

  JmrtdPeer(Card card) {
    this.card = card;
  }

  @Override
  public void handshake() throws IOException {
    JmrtdTerminal.establish(this, new Credential(Credential.CAN.reference(), CAN));
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    return card.transmit(command);
  }
}
