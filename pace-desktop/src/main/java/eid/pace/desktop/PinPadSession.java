package eid.pace.desktop;

import eid.pace.desktop.PinPadDialect.Capabilities;
import eid.pace.desktop.PinPadDialect.Outcome;
import eid.pace.desktop.PinPadDialect.Request;
import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;

/**
 * A reader that runs PACE. Closing a channel sends nothing, so its session outlives the channel.
 */
final class PinPadSession {
  final PinPadDialect dialect;
  final Capabilities capabilities;
  private volatile boolean mayBeOpen;

  PinPadSession(PinPadDialect dialect, Capabilities capabilities) {
    this.dialect = dialect;
    this.capabilities = capabilities;
  }

  Outcome establish(Request request) throws IOException, BadDataException {
    boolean wasOpen = mayBeOpen;
    mayBeOpen = true;
    Outcome outcome = dialect.establish(request);
    mayBeOpen = wasOpen || outcome.result == 0;
    return outcome;
  }

  /** Returns false if the reader may still hold a session. */
  boolean end() throws IOException {
    if (mayBeOpen && capabilities.destroy() && dialect.destroy()) {
      mayBeOpen = false;
    }
    return !mayBeOpen;
  }
}
