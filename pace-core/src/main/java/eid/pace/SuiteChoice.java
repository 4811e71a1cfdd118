package eid.pace;

import eid.pace.internal.handshake.PaceRun;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.securityinfo.PaceInfo;
import eid.pace.provider.DomainParameters;

/** Picks the suite to run. {@link CardAccess#preferredSuite} documents the order. */
final class SuiteChoice {
  private static final int MAX_SUITES_IN_MESSAGE = 8;

  private SuiteChoice() {}

  /** {@code room} is the most data that the link carries in each direction. */
  static Suite among(PaceInfo[] offered, PaceOptions options, int room) throws PaceException {
    Suite best = best(offered, options, room);
    if (best != null) {
      return best;
    }
    String reasons = offered.length == 0 ? "its PACE entries are all unknown or damaged" : "";
    for (int i = 0; i < offered.length && i < MAX_SUITES_IN_MESSAGE; i++) {
      Suite suite = new Suite(offered[i], offered[i].group(options.trustedGroups));
      reasons += (i == 0 ? "" : "; ") + suite + " " + obstacle(suite, options, room);
    }
    throw Failures.noUsableSuite(reasons);
  }

  /** Null if none can be run. */
  static Suite best(PaceInfo[] offered, PaceOptions options, int room) {
    Suite best = null;
    for (int i = 0; i < offered.length; i++) {
      Suite suite = new Suite(offered[i], offered[i].group(options.trustedGroups));
      if (obstacle(suite, options, room) == null && (best == null || rank(suite) > rank(best))) {
        best = suite;
      }
    }
    return best;
  }

  private static String obstacle(Suite suite, PaceOptions options, int room) {
    DomainParameters group = suite.domainParameters();
    if (group == null) {
      return "needs domain parameters that the caller has not supplied";
    }
    // Guessing at the tokens of another version could cost a try.
    if (suite.version() != 1 && suite.version() != 2) {
      return "is of an unknown version";
    }
    if (suite.isIntegratedMapping() && group.isEllipticCurve() && !isThreeModFour(group.prime())) {
      return "is not defined: Integrated Mapping needs p = 3 mod 4";
    }
    int needed = PaceRun.keyMessageLength(group);
    if (needed > room) {
      return needed > Command.MAX_SHORT_DATA
          ? "needs extended length APDUs, which this link does not carry"
          : "needs longer APDUs than this link carries";
    }
    if (options.suiteFilter != null && !options.suiteFilter.accepts(suite)) {
      return "is excluded by the caller";
    }
    return null;
  }

  private static boolean isThreeModFour(byte[] number) {
    return (number[number.length - 1] & 3) == 3;
  }

  /** One digit for each criterion, the weightiest first. */
  private static long rank(Suite suite) {
    DomainParameters group = suite.domainParameters();
    int[] digits = {
      suite.isAes() ? 1 : 0,
      suite.isEllipticCurve() ? 1 : 0,
      suite.version(),
      suite.isGenericMapping() ? 2 : suite.isIntegratedMapping() ? 1 : 0,
      suite.info.cipher
    };
    long rank = 0;
    for (int i = 0; i < digits.length; i++) {
      rank = (rank << 4) | digits[i];
    }
    return (rank << 32) | ((long) group.prime().length << 16) | group.order().length;
  }
}
