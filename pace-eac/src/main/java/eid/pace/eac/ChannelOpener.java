package eid.pace.eac;

import eid.pace.PaceOptions;
import eid.pace.SecureChannel;
import java.io.IOException;

/**
 * Runs PACE in the caller's own way, such as to resume a suspended PIN.
 *
 * <p>It is called at most once for a read, after every check that needs no password has passed. So
 * it is also the place to ask for the PIN.
 */
public interface ChannelOpener {
  /**
   * Opens a channel, which then belongs to the library.
   *
   * @param options must reach the handshake, since they hold the rights that the holder grants, and
   *     the description for a reader with a display
   */
  SecureChannel open(PaceOptions options) throws IOException;
}
