package eid.pace.cli.internal.card;

import eid.pace.BoundedTransport;
import eid.pace.sim.SimulatedCard;
import java.io.Closeable;
import java.io.IOException;

/**
 * A transport that knows its limits and must be closed.
 *
 * @param place the reader's name, or what stands in for a reader
 * @param atr the card's answer to reset; empty if the link does not tell it
 */
public record Wire(
    BoundedTransport transport, Closeable resource, String place, String atr, boolean hasPinPad) {
  static <T extends BoundedTransport & Closeable> Wire of(T transport, String place) {
    return new Wire(transport, transport, place, "", false);
  }

  static Wire to(SimulatedCard card, String place) {
    return new Wire(new Simulated(card), card::reset, place, "", false);
  }

  private record Simulated(SimulatedCard card) implements BoundedTransport {
    private static final int LONGEST_APDU = 0xFFFF;

    @Override
    public byte[] transmit(byte[] command) throws IOException {
      return card.transceive(command);
    }

    @Override
    public int maxCommandLength() {
      return LONGEST_APDU;
    }

    @Override
    public int maxResponseLength() {
      return LONGEST_APDU;
    }
  }
}
