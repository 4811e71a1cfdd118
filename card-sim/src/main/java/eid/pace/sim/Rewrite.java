package eid.pace.sim;

import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Filters that change a response after the applet has given it. */
final class Rewrite {
  private Rewrite() {}

  /** Turns a plain read that returns less than its Le into 6Cxx. */
  static UnaryOperator<Link> exactLe() {
    return card ->
        new Filter(card) {
          @Override
          public byte[] transmit(byte[] command) {
            byte[] response = this.card.transmit(command);
            int length = response.length - 2;
            boolean plainRead = command[0] == 0 && Apdus.isRead(command);
            return plainRead && length > 0 && length <= 256 && length < Apdus.expected(command)
                ? Apdus.response(0x6C00 | (length & 0xFF))
                : response;
          }
        };
  }

  /** Shifts the encrypted nonce's response by two bytes. */
  static UnaryOperator<Link> garbledNonce() {
    return card ->
        new Filter(card) {
          @Override
          public byte[] transmit(byte[] command) {
            byte[] response = this.card.transmit(command);
            if (Apdus.isChainedPlainStep(command)
                && response.length > 6
                && response[2] == (byte) 0x80) {
              System.arraycopy(response, 0, response, 2, response.length - 4);
              response[0] = 0x02;
              response[1] = 0x00;
            }
            return response;
          }
        };
  }

  /** Strips the protection from an error, though not from a warning (62xx, 63xx). */
  static UnaryOperator<Link> bareErrors() {
    return bareErrors(status -> status >= 0x6400 && status != Apdus.OK);
  }

  /** Strips the protection from the responses with some status words, and ends the session. */
  static UnaryOperator<Link> bareErrors(IntPredicate statuses) {
    return card ->
        new Filter(card) {
          @Override
          public byte[] transmit(byte[] command) {
            byte[] response = this.card.transmit(command);
            int status = Apdus.status(response);
            if (!Apdus.isProtected(command) || !statuses.test(status)) {
              return response;
            }
            this.card.endSession();
            return Apdus.response(status);
          }
        };
  }

  /** Lets the card run some commands, and changes what it answers to them. */
  static UnaryOperator<Link> answers(Predicate<byte[]> commands, UnaryOperator<byte[]> change) {
    return card ->
        new Filter(card) {
          @Override
          public byte[] transmit(byte[] command) {
            byte[] response = this.card.transmit(command);
            return commands.test(command) ? change.apply(response) : response;
          }
        };
  }

  /** Resets the card once it has answered one of some commands. */
  static UnaryOperator<Link> resetAfter(Predicate<byte[]> commands) {
    return card ->
        new Filter(card) {
          @Override
          public byte[] transmit(byte[] command) {
            byte[] response = this.card.transmit(command);
            if (commands.test(command)) {
              this.card.reset();
            }
            return response;
          }
        };
  }
}
