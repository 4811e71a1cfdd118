package eid.pace.document;

import eid.pace.document.internal.pki.GoodSignatures;
import eid.pace.document.internal.session.Background;
import eid.pace.document.internal.session.Preview;
import eid.pace.document.internal.session.Reading;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Verifier;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/**
 * Verifies one read, and starts while the card is still sending.
 *
 * <p>The early runs are thrown away. They leave the signatures that they found good, and in a new
 * JVM the loaded classes. The verdict runs every check on all that was read, and waits for no other
 * thread, so it is the same however far they came.
 */
final class TapVerifier implements Preview {
  private final TrustStore trust;
  private final @Nullable Date time;
  private final GoodSignatures signatures = new GoodSignatures();

  TapVerifier(TrustStore trust, @Nullable Date time) {
    this.trust = trust;
    this.time = time;
  }

  @Override
  public void show(Evidence soFar) {
    Background.start(() -> Document.of(soFar, verify(soFar, now())));
  }

  Document document(Reading reading) {
    Date at = now();
    Verification verification = verify(reading.evidence, at);
    return new Document(reading.evidence, verification, at, reading.access, reading.suite);
  }

  private Verification verify(Evidence evidence, Date at) {
    return new Verification(
        Verifier.verifyKnowing(evidence, trust.trust(), at.getTime(), signatures));
  }

  private Date now() {
    return time == null ? new Date() : time;
  }
}
