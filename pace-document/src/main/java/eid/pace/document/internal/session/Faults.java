package eid.pace.document.internal.session;

import eid.pace.PaceException;
import eid.pace.Step;
import eid.pace.internal.friend.Core;
import eid.pace.internal.link.CardFault;

/** The core's exceptions, for what only a session can see. */
final class Faults {
  private Faults() {}

  static PaceException refused(Step step, int status, String what) {
    return Core.get().failure(step, CardFault.refused(status, what));
  }

  static PaceException malformed(Step step, int status, String problem) {
    return Core.get().failure(step, CardFault.malformed(status, problem));
  }

  static PaceException sessionLost(Step step, int status, String problem) {
    return Core.get().failure(step, new CardFault(CardFault.SESSION_LOST, status, problem));
  }
}
