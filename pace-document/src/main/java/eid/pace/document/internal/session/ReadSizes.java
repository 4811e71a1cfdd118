package eid.pace.document.internal.session;

import eid.pace.SecureChannel;

/** How much to ask for at once. It outlives a channel, and so learns from what ended one. */
public final class ReadSizes {
  /** The tag and length of a file below 64 KB. */
  static final int HEADER = 4;

  /** The most that a short APDU holds, which is without secure messaging. */
  private static final int SHORT = 256;

  /** Real limits are 192 and 160. Each step costs a handshake, so the first is below both. */
  private static final int[] STEPS = {160, 96, 32};

  /** Zero leaves it to the channel, which fills a short APDU. */
  private int size;

  private boolean headerFirst;
  private int longestServed;

  /** Starts with this many bytes or, for 0, with what a short APDU holds. */
  public ReadSizes(int size) {
    this.size = size;
  }

  void applyTo(SecureChannel freshChannel) {
    if (size > 0) {
      freshChannel.setReadSize(size);
    }
  }

  /** The most to ask for while the file's length is unknown. */
  int blindly(int soFar) {
    return headerFirst ? Math.max(HEADER - soFar, 1) : Integer.MAX_VALUE;
  }

  void noteServed(int length) {
    longestServed = Math.max(longestServed, length);
  }

  /** Returns whether reads were extended, although no long answer has come yet. */
  boolean dropUnprovenExtendedLength() {
    boolean unproven = size > SHORT && longestServed <= SHORT;
    size = unproven ? 0 : size;
    return unproven;
  }

  /**
   * Asks for less from now on, if the size of a read may be why the chip ended the channel.
   *
   * @param blind whether the read may have passed the end of a data object
   * @return whether anything changed
   */
  boolean shrink(int status, int wanted, boolean blind) {
    int asked = Math.min(wanted, size == 0 ? SHORT : size);
    boolean mayReadHeader = blind && !headerFirst;
    if (mayReadHeader && Status.meansPastTheEnd(status)) {
      headerFirst = true;
      return true;
    }
    // Chips that lack extended length say so with any status, or garble their answer.
    if (asked > SHORT && longestServed <= SHORT) {
      boolean plausible = status != Status.NOT_FOUND && status != Status.LOCKED;
      size = plausible ? 0 : size;
      return plausible;
    }
    if (!Status.concernsLength(status)) {
      return false;
    }
    headerFirst |= mayReadHeader;
    return (asked > longestServed && stepBelow(asked)) || mayReadHeader;
  }

  /** To a size that the chip has served, or else to the next step. */
  private boolean stepBelow(int asked) {
    if (longestServed > STEPS[0]) {
      size = longestServed;
      return true;
    }
    for (int step : STEPS) {
      if (step < asked) {
        size = step;
        return true;
      }
    }
    return false;
  }
}
