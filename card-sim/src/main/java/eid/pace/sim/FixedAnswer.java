package eid.pace.sim;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Answers some commands with a bare status word in the applet's place, which ends the session. */
final class FixedAnswer extends Filter {
  private final Predicate<byte[]> commands;
  private final int status;

  private FixedAnswer(Link card, Predicate<byte[]> commands, int status) {
    super(card);
    this.commands = commands;
    this.status = status;
  }

  static UnaryOperator<Link> to(Predicate<byte[]> commands, int status) {
    return card -> new FixedAnswer(card, commands, status);
  }

  @Override
  public byte[] transmit(byte[] command) {
    if (!commands.test(command)) {
      return card.transmit(command);
    }
    card.endSession();
    return Apdus.response(status);
  }
}
