package eid.pace.internal.link;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.symmetric.SecureMessaging;

/**
 * Secure messaging. Any exchange that does not end in a valid MAC closes it. One thread at a time
 * may send, and any thread may close.
 */
public final class SessionLink implements Link {
  private final Link below;

  /** Null where the reader protects the traffic, or the chip has no access control. */
  private final SecureMessaging messaging;

  private boolean open = true;
  private boolean keysInUse;

  SessionLink(Link below, SecureMessaging messaging) {
    this.below = below;
    this.messaging = messaging;
  }

  public Response send(Command command) throws CardFault {
    borrowKeys();
    boolean authentic = false;
    try {
      Response response =
          messaging == null ? below.send(command) : open(below.send(messaging.protect(command)));
      authentic = true;
      return response;
    } finally {
      // After a failure the counters may differ, and going on would hide a lost message.
      returnKeys(authentic);
    }
  }

  /** The keys, or null if there are none. They stay whole until {@link #returnKeys}. */
  public synchronized SecureMessaging borrowKeys() throws CardFault {
    if (!open) {
      throw new CardFault(CardFault.SESSION_LOST, CardFault.NO_STATUS, "the channel is closed");
    }
    keysInUse = true;
    return messaging;
  }

  public synchronized void returnKeys(boolean stayOpen) {
    keysInUse = false;
    if (!open || !stayOpen) {
      close();
    }
  }

  public synchronized boolean isOpen() {
    return open;
  }

  /** Never waits for the card: the lock is not held while it works. */
  public synchronized void close() {
    open = false;
    if (!keysInUse && messaging != null) {
      messaging.wipe();
    }
  }

  private Response open(Response response) throws CardFault {
    String problem = "the card answered without protection";
    if (response.data.length > 0) {
      try {
        return messaging.open(response.data);
      } catch (BadDataException e) {
        problem = "the answer is not authentic: " + e.getMessage();
      }
    }
    throw new CardFault(CardFault.SESSION_LOST, response.status, problem);
  }
}
