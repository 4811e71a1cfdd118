package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Certificate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Remembers which anchors signed a signer's certificate, by the SHA-256 of the whole certificate.
 * That is all it keeps: validity, revocation and country are checked for each document. Only a
 * certificate that an anchor signed gets a place, and the least recently used gives way.
 * Thread-safe.
 */
final class VerifiedSigners {
  /** A place takes about 200 bytes. A state has some dozens of signers in circulation. */
  private static final int CAPACITY = 1024;

  private final Anchors anchors;
  private final Map<String, List<Certificate>> issuers = new LinkedHashMap<>(16, 0.75f, true);

  /** The anchors must not change any more. */
  VerifiedSigners(Anchors anchors) {
    this.anchors = anchors;
  }

  /** As {@link Anchors#issuersOf}. */
  List<Certificate> issuersOf(Certificate signer) {
    List<Certificate> found = recall(signer.fingerprint());
    if (found.isEmpty()) {
      found = anchors.issuersOf(signer);
      if (!found.isEmpty()) {
        remember(signer.fingerprint(), found);
      }
    }
    return found;
  }

  private synchronized List<Certificate> recall(String fingerprint) {
    List<Certificate> known = issuers.get(fingerprint);
    return known == null ? Collections.emptyList() : known;
  }

  private synchronized void remember(String fingerprint, List<Certificate> found) {
    issuers.put(fingerprint, found);
    if (issuers.size() > CAPACITY) {
      issuers.remove(issuers.keySet().iterator().next());
    }
  }
}
