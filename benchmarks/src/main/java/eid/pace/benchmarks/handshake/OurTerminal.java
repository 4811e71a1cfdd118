package eid.pace.benchmarks.handshake;

import eid.pace.CardTransport;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.RandomSource;
import eid.pace.desktop.BackgroundRandom;
import java.io.IOException;
import java.security.SecureRandom;

/** This library with its default settings. Nothing is prepared ahead of the clock. */
final class OurTerminal implements Terminal, CardTransport {
  /** The system property that replaces BackgroundRandom with a SecureRandom on this thread. */
  static final String PLAIN_RANDOM = "plainRandom";

  private final PaceTerminal terminal = new PaceTerminal(random());
  private final Card card;

  OurTerminal(Card card) {
    this.card = card;
  }

  private static RandomSource random() {
    return Boolean.getBoolean(PLAIN_RANDOM)
        ? new SecureRandom()::nextBytes
        : new BackgroundRandom();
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
