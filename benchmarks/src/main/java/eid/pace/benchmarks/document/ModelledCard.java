package eid.pace.benchmarks.document;

import eid.pace.CardTransport;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;

/** A simulated card behind the {@link LinkModel}, for one tap. */
final class ModelledCard implements CardTransport {
  private static final byte SELECT = (byte) 0xA4;

  private final SimulatedCard card;
  private final boolean realTime;
  private int commands;
  private double millis;

  /** In real time, no answer comes before the model allows it. */
  ModelledCard(SimulatedCard card, boolean realTime) {
    this.card = card;
    this.realTime = realTime;
    card.reset();
  }

  /**
   * The fewest commands: those of a terminal that knows the card's limit without asking, and that
   * reads EF.CardAccess by its short id.
   */
  static Tap floor(CardKind kind, SimulatedCard card, byte[] csca, byte[] crl) throws IOException {
    ModelledCard link = new ModelledCard(card, false);
    Reader informed = new OurReader(csca, crl, reader -> reader.withReadSize(kind.longestRead));
    informed.read(
        command ->
            command[0] == 0 && command[1] == SELECT
                ? card.transceive(command)
                : link.transmit(command));
    return link.tap(0);
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    long start = System.nanoTime();
    byte[] response = card.transceive(command);
    double cost = LinkModel.millis(command, response);
    commands++;
    millis += cost;
    long due = start + (long) (cost * 1e6);
    while (realTime && System.nanoTime() - due < 0) {
      LockSupport.parkNanos(due - System.nanoTime());
    }
    return response;
  }

  Tap tap(double terminalMillis) {
    return new Tap(commands, millis, terminalMillis);
  }
}
