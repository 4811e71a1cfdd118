package eid.pace.document.internal.session;

import eid.pace.BoundedTransport;
import eid.pace.CardTransport;
import java.io.IOException;

/** The caller's transport, with a look at the cancel switch before each command. */
final class WatchedLink implements BoundedTransport {
  private static final int SHORT_COMMAND = 261;
  private static final int SHORT_RESPONSE = 258;
  private static final int EXTENDED_COMMAND = 65544;
  private static final int EXTENDED_RESPONSE = 65538;

  private final CardTransport transport;
  private final Settings settings;
  private boolean cancellable = true;

  WatchedLink(CardTransport transport, Settings settings) {
    this.transport = transport;
    this.settings = settings;
  }

  /** A handshake that is broken off can cost a try of the PIN. */
  void setCancellable(boolean cancellable) {
    this.cancellable = cancellable;
  }

  boolean carriesExtendedLength() {
    return maxResponseLength() > SHORT_RESPONSE;
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    if (cancellable) {
      settings.stopIfCancelled();
    }
    try {
      byte[] response = transport.transmit(command);
      if (response != null && response.length > SHORT_RESPONSE) {
        settings.history.noteLongAnswer();
      }
      return response;
    } catch (IOException e) {
      if (command.length >= 7 && command[4] == 0) {
        settings.history.noteFailureOfExtendedCommand();
      }
      throw e;
    }
  }

  @Override
  public int maxCommandLength() {
    int most = settings.extendedLength ? EXTENDED_COMMAND : SHORT_COMMAND;
    return transport instanceof BoundedTransport
        ? Math.min(most, ((BoundedTransport) transport).maxCommandLength())
        : most;
  }

  @Override
  public int maxResponseLength() {
    int most = settings.extendedLength ? EXTENDED_RESPONSE : SHORT_RESPONSE;
    return transport instanceof BoundedTransport
        ? Math.min(most, ((BoundedTransport) transport).maxResponseLength())
        : most;
  }
}
