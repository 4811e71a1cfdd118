package eid.pace;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;

/**
 * A way to the card on which every failure is a {@link PaceException} that names its step. A {@link
 * PlainLink} lies on the caller's transport, and a {@link ProtectedLink} on that.
 */
abstract class Link {
  /** The link that the caller means: a channel of ours is used from the inside. */
  static Link over(CardTransport transport) {
    if (transport == null) {
      throw new IllegalArgumentException("the transport is null");
    }
    return transport instanceof SecureChannel
        ? ((SecureChannel) transport).link()
        : PlainLink.on(transport);
  }

  /** One command, and the whole of its answer. */
  final Response exchange(Step step, Command command) throws PaceException {
    Response response = send(step, command);
    return response.hasMore() ? GetResponse.collect(this, step, response) : response;
  }

  /**
   * As {@link #exchange}, for the first command of a job. A card that is still in an abandoned
   * chain or session refuses one command to get out of it.
   */
  final Response exchangeFirst(Step step, Command command) throws PaceException {
    Response response = exchange(step, command);
    boolean wasBusy =
        response.status == Response.CHAIN_UNFINISHED
            || response.status == Response.PROTECTION_MISSING
            || response.status == Response.PROTECTION_WRONG;
    return wasBusy ? exchange(step, command) : response;
  }

  final boolean carriesExtendedLength() {
    return maxCommandData() > Command.MAX_SHORT_DATA
        || maxResponseData(true) > Command.MAX_SHORT_RESPONSE;
  }

  /** One command, and one answer. */
  abstract Response send(Step step, Command command) throws PaceException;

  /** The most data in one command. */
  abstract int maxCommandData();

  /** The most data in one response, to a command with or without extended length. */
  abstract int maxResponseData(boolean extended);

  /** The link under any secure messaging. */
  abstract Link plain();

  /** Ends any secure messaging. */
  abstract void close();
}
