package eid.pace.document;

import eid.pace.document.internal.verify.Challenges;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.ExportFormat;
import eid.pace.document.internal.verify.Report;
import eid.pace.document.internal.verify.Verifier;
import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * Verifies what a phone read, without trusting the phone. Safe to share between threads.
 *
 * <p>The verdict is {@link Verdict#GENUINE} only if the chip signed a challenge from this verifier
 * with Active Authentication. A chip without that gets at best {@link Verdict#SIGNED_ONLY}: the
 * other proofs convince only the reader that runs them. No proof rules out a relay to a chip that
 * is somewhere else.
 *
 * <pre>{@code
 * byte[] challenge = verifier.newChallenge(); // Keep it in the user's session, and send it.
 * Document document = verifier.verify(exportFromPhone, challenge);
 * }</pre>
 */
public final class ServerVerifier {
  private static final int DEFAULT_MINUTES = 5;

  private final TrustStore trust;
  private final Challenges challenges;

  /** Its challenges expire after five minutes. */
  public ServerVerifier(TrustStore trust) {
    this(trust, DEFAULT_MINUTES, TimeUnit.MINUTES);
  }

  public ServerVerifier(TrustStore trust, long challengeLifetime, TimeUnit unit) {
    this(trust, new Challenges(unit.toNanos(challengeLifetime)));
    if (challengeLifetime <= 0) {
      throw new IllegalArgumentException("A challenge's lifetime must be positive");
    }
  }

  private ServerVerifier(TrustStore trust, Challenges challenges) {
    this.trust = Objects.requireNonNull(trust);
    this.challenges = challenges;
  }

  /** A verifier with a newer trust store, which shares its challenges with this one. */
  public ServerVerifier withTrust(TrustStore newer) {
    return new ServerVerifier(newer, challenges);
  }

  /** Eight random bytes for the phone's reader. They are kept in this process's memory alone. */
  public byte[] newChallenge() {
    return challenges.issue(System.nanoTime());
  }

  /**
   * Verifies an export now, and uses the challenge up, whatever the outcome.
   *
   * @param export what {@link Document#export} gave on the phone
   * @param challenge the one that you issued to this user. Take it from your session, never from
   *     the phone, or one user could hand in another's export.
   * @throws IOException if the bytes are no export, or one of a newer version
   */
  public Document verify(byte[] export, byte[] challenge) throws IOException {
    if (challenge.length != Challenges.LENGTH) {
      throw new IllegalArgumentException("A challenge has 8 bytes, not " + challenge.length);
    }
    boolean fresh = challenges.redeem(challenge, System.nanoTime());
    Evidence evidence;
    try {
      evidence = ExportFormat.decode(export);
    } catch (BadDataException e) {
      throw new IOException("The export cannot be read: " + e.getMessage(), e);
    }
    String fault = null;
    if (!Arrays.equals(challenge, evidence.challenge())) {
      fault = "The chip signed another challenge than the one for this session.";
    } else if (!fresh) {
      fault = "The challenge has expired, was used before, or is not from this verifier.";
    }
    Report report = Verifier.verify(evidence, trust.trust(), System.currentTimeMillis(), fault);
    return Document.of(evidence, new Verification(report));
  }
}
