package eid.pace.document.internal.session;

/**
 * Whether the link carries extended length, as far as earlier taps have shown. A reader that lacks
 * it fails just as when the card slips, so one failure costs one short read, and two decide.
 */
final class LinkHistory {
  private boolean carries;
  private int failures;
  private boolean justFailed;

  /** Asked once for each read. */
  synchronized boolean allowsExtendedLength() {
    boolean allows = carries || (failures < 2 && !justFailed);
    justFailed = false;
    return allows;
  }

  synchronized void noteLongAnswer() {
    carries = true;
  }

  synchronized void noteFailureOfExtendedCommand() {
    failures++;
    justFailed = true;
  }
}
