package eid.pace.cli.internal.card;

import eid.pace.BoundedTransport;
import eid.pace.sim.SimulatedCard;
import java.io.Closeable;

/** A transport that knows its limits and must be closed. */
public record Wire(BoundedTransport transport, Closeable resource) {
  static <T extends BoundedTransport & Closeable> Wire of(T transport) {
    return new Wire(transport, transport);
  }

  static Wire to(SimulatedCard card) {
    return new Wire(new Simulated(card), card::reset);
  }

  private record Simulated(SimulatedCard card) implements BoundedTransport {
    private static final int LONGEST_APDU = 0xFFFF;

    @Override
    public byte[] transmit(byte[] command) {
      return card.transmit(command);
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
