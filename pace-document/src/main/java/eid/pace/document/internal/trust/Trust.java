package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.ContentSignature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What counts of all the sources. Immutable, and safe to share between threads. */
public final class Trust {
  private final Anchors anchors;
  private final VerifiedSigners verified;
  private final Revocations revocations;
  private final SignerArchive signers;
  private final List<Entry> decided = new ArrayList<>();
  private final List<Entry> refused = new ArrayList<>();

  public Trust(Candidates candidates) {
    // A CRL counts only under an anchor, and an anchor only if no CRL revokes the way to it.
    Chaining chaining =
        new Chaining(candidates, new Revocations(Collections.emptyList(), new Anchors()));
    Revocations known = new Revocations(candidates.crls, chaining.anchors);
    if (chaining.reliesOnRevoked(known)) {
      chaining = new Chaining(candidates, known);
      known = new Revocations(candidates.crls, chaining.anchors);
    }
    anchors = chaining.anchors;
    verified = new VerifiedSigners(anchors);
    revocations = known;
    signers = candidates.signers.snapshot();
    decided.addAll(chaining.entries);
    decided.addAll(revocations.entries);
    decided.addAll(candidates.unreadable);
    for (Entry entry : decided) {
      if (!entry.accepted) {
        refused.add(entry);
      }
    }
  }

  public Anchors anchors() {
    return anchors;
  }

  /** As {@link Anchors#issuersOf}, without checking the signature again for a recent signer. */
  public List<Certificate> issuersOf(Certificate signer) {
    return verified.issuersOf(signer);
  }

  public Revocations revocations() {
    return revocations;
  }

  /** The signers in the sources that this signature names. Their issuers are still to check. */
  public List<Certificate> signersNamedBy(ContentSignature signature) {
    return signers.namedBy(signature);
  }

  /** All that was refused, but for document signers. */
  public List<Entry> refused() {
    return Collections.unmodifiableList(refused);
  }

  public int entryCount() {
    return decided.size() + signers.size();
  }

  /** The document signers come last. Each one's signature is checked when it is asked for. */
  public Entry entry(int index) {
    if (index < decided.size()) {
      return decided.get(index);
    }
    Found<Certificate> found = signers.get(index - decided.size());
    Certificate signer = found.value;
    String objection = null;
    if (anchors.issuersOf(signer).isEmpty()) {
      objection =
          anchors.identifiedBy(signer).isEmpty()
              ? "Its issuer " + signer.issuer() + " is not trusted."
              : "Its issuer's signature on it is wrong.";
    } else if (revocations.revokes(signer)) {
      objection = "It is on its state's revocation list.";
    } else if (signer.obstacleToSigning() != null) {
      objection = "It may not sign: " + signer.obstacleToSigning() + ".";
    }
    String reason =
        objection != null
            ? objection
            : "A trusted authority issued it. It is valid " + signer.period() + ".";
    return Entry.of(found.source, Entry.Kind.SIGNER, objection == null, signer, reason);
  }
}
