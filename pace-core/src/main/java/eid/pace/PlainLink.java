package eid.pace;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import java.io.IOException;

/** The caller's transport as a {@link Link}. */
final class PlainLink extends Link {
  /** The header, Lc and Le of a short and of an extended command. */
  static final int SHORT_FRAME = 6;

  static final int EXTENDED_FRAME = 9;
  static final int STATUS_LENGTH = 2;

  private final CardTransport transport;

  private PlainLink(CardTransport transport) {
    this.transport = transport;
  }

  static Link on(CardTransport transport) {
    return new PlainLink(transport);
  }

  Response send(Step step, Command command) throws PaceException {
    byte[] answer;
    try {
      answer = transport.transmit(command.encode());
    } catch (IOException e) {
      throw Failures.linkLost(step, e);
    }
    if (answer != null && answer.length > Command.MAX_RESPONSE + STATUS_LENGTH) {
      throw Failures.malformed(step, PaceException.NO_STATUS, "it is longer than any APDU");
    }
    try {
      return Response.parse(answer);
    } catch (BadDataException e) {
      throw Failures.malformed(step, PaceException.NO_STATUS, e.getMessage());
    }
  }

  int maxCommandData() {
    if (!(transport instanceof BoundedTransport)) {
      return Command.MAX_DATA;
    }
    int length = ((BoundedTransport) transport).maxCommandLength();
    int inShortForm = Math.min(length - SHORT_FRAME, Command.MAX_SHORT_DATA);
    return Math.max(inShortForm, Math.min(length - EXTENDED_FRAME, Command.MAX_DATA));
  }

  int maxResponseData(boolean extended) {
    int most = extended ? Command.MAX_RESPONSE : Command.MAX_SHORT_RESPONSE;
    if (!(transport instanceof BoundedTransport)) {
      return most;
    }
    return Math.min(most, ((BoundedTransport) transport).maxResponseLength() - STATUS_LENGTH);
  }

  Link plain() {
    return this;
  }

  void close() {
    // The transport is the caller's to close.
  }
}
