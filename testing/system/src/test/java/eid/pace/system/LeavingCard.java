package eid.pace.system;

import eid.pace.CardTransport;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;

/** A card that is taken from the reader during its nth protected READ BINARY. */
final class LeavingCard implements CardTransport {
  private final SimulatedCard card;
  private int readsLeft;

  LeavingCard(SimulatedCard card, int nthRead) {
    this.card = card;
    this.readsLeft = nthRead;
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    if (command[0] == 0x0C && command[1] == (byte) 0xB0 && --readsLeft == 0) {
      throw new IOException("taken away");
    }
    return card.transmit(command);
  }
}
