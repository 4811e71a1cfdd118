package eid.pace.document.internal;

import eid.pace.document.Document;
import eid.pace.document.PartialDate;
import eid.pace.document.TrustStore;
import eid.pace.document.Verification;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Report;
import java.util.Date;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What pace-eac and pace-app need of the API's package, and users do not. */
public abstract class Friend {
  private static volatile @Nullable Friend instance;

  public static Friend get() {
    if (instance == null) {
      // Its static initializer installs the one implementation.
      TrustStore.builder();
    }
    return Objects.requireNonNull(instance);
  }

  public static void install(Friend access) {
    if (instance == null) {
      instance = access;
    }
  }

  /** Passive Authentication of EF.CardSecurity alone, and the check for a downgrade. */
  public abstract Report verifyCardSecurity(
      byte[] cardSecurity, byte @Nullable [] cardAccess, TrustStore trust, Date at);

  /** Adds the check that the authority is of the card's state, which is null if it was not read. */
  public abstract Report withIssuingState(Report report, @Nullable String state, TrustStore trust);

  public abstract Verification verification(Report report);

  public abstract Document document(Evidence evidence, Report report);

  /** From the number YYYYMMDD, with zeros for unknown parts. */
  public abstract PartialDate date(int day);
}
