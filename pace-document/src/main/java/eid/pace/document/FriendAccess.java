package eid.pace.document;

import eid.pace.document.internal.Friend;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Report;
import eid.pace.document.internal.verify.Verifier;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Opens this package to pace-eac and pace-app. */
final class FriendAccess extends Friend {
  @Override
  public Report verifyCardSecurity(
      byte[] cardSecurity, byte @Nullable [] cardAccess, TrustStore trust, Date at) {
    return Verifier.verifyCardSecurity(cardSecurity, cardAccess, trust.trust(), at.getTime());
  }

  @Override
  public Report withIssuingState(Report report, @Nullable String state, TrustStore trust) {
    return Verifier.withIssuingState(report, state, trust.trust());
  }

  @Override
  public Verification verification(Report report) {
    return new Verification(report);
  }

  @Override
  public Document document(Evidence evidence, Report report) {
    return Document.of(evidence, new Verification(report));
  }

  @Override
  public PartialDate date(int day) {
    return new PartialDate(day);
  }
}
