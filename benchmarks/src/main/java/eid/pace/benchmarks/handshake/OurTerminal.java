package eid.pace.benchmarks.handshake;

import eid.pace.CardTransport;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import java.io.IOException;
import java.security.SecureRandom;

/** This library with its default settings. Nothing is prepared ahead of the clock. */
final class OurTerminal implements Terminal, CardTransport {
  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
  private final Card card;

  OurTerminal(Card card) {
    this.card = card;
  }

  @Override
  public void handshake() throws IOException {
    terminal.establish(this, Password.can(CAN)).close();
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    return card.transmit(command);
  }
}
