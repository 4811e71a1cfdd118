package eid.pace.internal.friend;

import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.SecureChannel;

/** A device that takes a password and runs PACE itself, such as a reader with a PIN pad. */
public interface PasswordEntry {
  /** Stands in for {@link eid.pace.PaceTerminal#establish}, and keeps its promises about tries. */
  SecureChannel establish(CardTransport transport, Password password, PaceOptions options)
      throws PaceException;

  /** Fails unless a new PIN can be typed here, in a session that this entry, or null, opens. */
  void requireChangeAfter(PasswordEntry current) throws PaceException;

  /** Has the new PIN typed and sent under this header. Returns the card's status. */
  int changePin(int header) throws PaceException;
}
