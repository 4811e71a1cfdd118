package eid.pace.tests;

import eid.pace.BoundedTransport;
import eid.pace.CardTransport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A transport that records its commands, and has length limits which it enforces. */
final class Wire implements BoundedTransport {
  final List<String> commands = new ArrayList<>();

  private final CardTransport card;
  private final int maxCommand;
  private final int maxResponse;

  Wire(CardTransport card) {
    this(card, 65544, 65538);
  }

  Wire(CardTransport card, int maxCommand, int maxResponse) {
    this.card = card;
    this.maxCommand = maxCommand;
    this.maxResponse = maxResponse;
  }

  static Wire withShortApdus(CardTransport card) {
    return new Wire(card, 261, 258);
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    commands.add(Fixtures.hex(command));
    byte[] response = card.transmit(command);
    if (command.length > maxCommand || response.length > maxResponse) {
      throw new AssertionError("Too long: " + command.length + " and " + response.length);
    }
    return response;
  }

  List<String> startingWith(String prefix) {
    return commands.stream().filter(command -> command.startsWith(prefix)).toList();
  }

  @Override
  public int maxCommandLength() {
    return maxCommand;
  }

  @Override
  public int maxResponseLength() {
    return maxResponse;
  }
}
