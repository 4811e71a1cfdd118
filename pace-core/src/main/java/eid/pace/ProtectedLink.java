package eid.pace;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.symmetric.SecureMessaging;

/** Secure messaging as a {@link Link}. Any exchange that does not end in a valid MAC closes it. */
final class ProtectedLink extends Link {
  private final Link below;
  private final SecureMessaging messaging;

  /** Guards the two flags. The link's own lock is held while the card works; this one never is. */
  private final Object state = new Object();

  private boolean open = true;
  private boolean keysInUse;

  ProtectedLink(Link below, SecureMessaging messaging) {
    this.below = below;
    this.messaging = messaging;
  }

  synchronized Response send(Step step, Command command) throws PaceException {
    borrowKeys(step);
    boolean authentic = false;
    try {
      Response response = open(step, below.exchange(step, messaging.protect(command)));
      authentic = true;
      return response;
    } finally {
      // After a failure the counters may differ, and going on would hide a lost message.
      returnKeys(authentic);
    }
  }

  /** Copies the keys and the counter out, and closes. */
  synchronized SessionKeys export() throws PaceException {
    borrowKeys(Step.SECURE_MESSAGING);
    try {
      return new SessionKeys(
          messaging.keys().suite().isAes(),
          messaging.keys().copyOfEncryptionKey(),
          messaging.keys().copyOfMacKey(),
          messaging.copyOfCounter());
    } finally {
      returnKeys(false);
    }
  }

  boolean isOpen() {
    synchronized (state) {
      return open;
    }
  }

  int maxCommandData() {
    return messaging.capacity(below.maxCommandData());
  }

  int maxResponseData(boolean extended) {
    return messaging.capacity(below.maxResponseData(extended));
  }

  Link plain() {
    return below;
  }

  void close() {
    synchronized (state) {
      open = false;
      if (!keysInUse) {
        messaging.wipe();
      }
    }
  }

  private Response open(Step step, Response response) throws PaceException {
    if (response.data.length == 0) {
      throw Failures.sessionLost(step, response.status, "the card answered without protection");
    }
    try {
      return messaging.open(response.data);
    } catch (BadDataException e) {
      throw Failures.sessionLost(
          step, response.status, "the answer is not authentic: " + e.getMessage());
    }
  }

  private void borrowKeys(Step step) throws PaceException {
    synchronized (state) {
      if (!open) {
        throw Failures.sessionLost(step, PaceException.NO_STATUS, "the channel is closed");
      }
      keysInUse = true;
    }
  }

  private void returnKeys(boolean stayOpen) {
    synchronized (state) {
      keysInUse = false;
      if (!open || !stayOpen) {
        close();
      }
    }
  }
}
