package eid.pace.cli.internal;

import eid.pace.CardNotAuthenticException;
import eid.pace.CardRefusedException;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PasswordBlockedException;
import eid.pace.PasswordDeactivatedException;
import eid.pace.PasswordNotEnteredException;
import eid.pace.PasswordSuspendedException;
import eid.pace.SessionLostException;
import eid.pace.WrongPasswordException;
import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.internal.friend.CodedFailure;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.ParameterException;

/** Why a command failed. Scripts rely on both the names and the exit codes: never change one. */
public enum Cause {
  FAILURE(1),
  USAGE(2),
  LOCAL_FILE(3),
  NO_SERVICE(10),
  NO_READER(11),
  NO_CARD(12),
  SEVERAL_CARDS(13),
  CARD_IN_USE(14),
  LINK_LOST(15),
  WRONG_PASSWORD(20),
  SUSPENDED(21),
  BLOCKED(22),
  DEACTIVATED(23),
  NOT_ENTERED(24),
  NO_PACE(30),
  NO_USABLE_SUITE(31),
  NOT_FOUND(32),
  ACCESS_DENIED(33),
  REFUSED(34),
  SESSION_LOST(35),
  MALFORMED(36),
  NOT_AUTHENTIC(37),
  INVALID(40),
  INCOMPLETE(41),
  UNKNOWN_ISSUER(42),
  EXPIRED(43),
  NO_TRUST(44),
  BAD_CERTIFICATE(50),
  WRONG_CREDENTIALS(51),
  WRONG_RIGHTS(52),
  TERMINAL_REFUSED(53),
  NO_EID(54),
  /** The JVM sets this code: 128 and the signal's number. */
  INTERRUPTED(130),
  /** What a shell reports for a program that SIGPIPE has ended. */
  CLOSED_PIPE(141);

  private static final Map<Class<?>, Cause> BY_FINAL_CLASS =
      Map.ofEntries(
          Map.entry(LinkLostException.class, LINK_LOST),
          Map.entry(WrongPasswordException.class, WRONG_PASSWORD),
          Map.entry(PasswordSuspendedException.class, SUSPENDED),
          Map.entry(PasswordBlockedException.class, BLOCKED),
          Map.entry(PasswordDeactivatedException.class, DEACTIVATED),
          Map.entry(PasswordNotEnteredException.class, NOT_ENTERED),
          Map.entry(PaceNotOfferedException.class, NO_PACE),
          Map.entry(NoUsableSuiteException.class, NO_USABLE_SUITE),
          Map.entry(SessionLostException.class, SESSION_LOST),
          Map.entry(MalformedResponseException.class, MALFORMED),
          Map.entry(MalformedFileException.class, MALFORMED),
          Map.entry(CardNotAuthenticException.class, NOT_AUTHENTIC));

  private final int exitCode;

  Cause(int exitCode) {
    this.exitCode = exitCode;
  }

  public static Cause of(Throwable problem) {
    if (problem instanceof Failure failure) {
      return failure.kind();
    }
    if (problem instanceof ParameterException) {
      return USAGE;
    }
    if (problem instanceof CodedFailure coded) {
      return valueOf(coded.code().toUpperCase(Locale.ROOT).replace('-', '_'));
    }
    if (problem instanceof CardRefusedException refusal) {
      return switch (refusal.statusWord()) {
        case 0x6A82 -> NOT_FOUND;
        case 0x6982 -> ACCESS_DENIED;
        default -> REFUSED;
      };
    }
    return BY_FINAL_CLASS.getOrDefault(problem.getClass(), FAILURE);
  }

  /** The names by exit code, for the help. */
  public static Map<String, String> legend() {
    Map<String, String> legend = new LinkedHashMap<>();
    legend.put("0", "success");
    for (Cause cause : values()) {
      legend.put(String.valueOf(cause.exitCode), cause.toString());
    }
    return legend;
  }

  public int exitCode() {
    return exitCode;
  }

  @Override
  public String toString() {
    return Names.spelled(name());
  }
}
