package eid.pace.document.internal.session;

import eid.pace.document.internal.verify.Evidence;

/** Is shown the evidence so far, at the points after which the card is busy for long. */
public interface Preview {
  /** Called on the reading thread, so it must return at once. */
  void show(Evidence soFar);
}
