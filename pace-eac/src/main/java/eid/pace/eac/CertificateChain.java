package eid.pace.eac;

import eid.pace.eac.CvCertificate.Role;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Certificates that lead from a CVCA to one holder, with every signature verified. Immutable.
 *
 * <p>The first certificate is taken on trust, unless it signs itself. Whether a card trusts one of
 * the CVCAs shows only when it is asked.
 */
public final class CertificateChain {
  private final List<CvCertificate> certificates;
  private final List<CertifiedKey> keys = new ArrayList<>();

  private CertificateChain(List<CvCertificate> certificates) throws EacException {
    this.certificates = Collections.unmodifiableList(certificates);
    CvCertificate first = certificates.get(0);
    if (first.role() != Role.CVCA) {
      throw broken(first, "its issuer " + first.issuer() + " is not among the certificates");
    }
    CvCertificate issuer = first;
    CertifiedKey issuerKey = null;
    for (CvCertificate certificate : certificates) {
      CertifiedKey key;
      try {
        key = CertifiedKey.from(certificate.key(), issuerKey);
      } catch (BadDataException e) {
        throw broken(certificate, e.getMessage());
      }
      checkIssuer(issuer, certificate);
      boolean checkable = issuerKey != null || certificate.isSelfSigned();
      if (checkable && !certificate.isSignedBy(issuerKey == null ? key : issuerKey)) {
        throw broken(certificate, "its signature is not that of " + certificate.issuer());
      }
      keys.add(key);
      issuer = certificate;
      issuerKey = key;
    }
  }

  /**
   * The chain of the one terminal certificate among these. They may come in any order, and must
   * include its Document Verifier's and that one's CVCA. Links from older CVCAs are kept for cards
   * that need them; other certificates are left out.
   */
  public static CertificateChain of(Collection<CvCertificate> certificates) throws EacException {
    return endingIn(CertificatePath.terminalAmong(certificates), certificates);
  }

  /** The chain of any certificate, built from the others as in {@link #of}. */
  public static CertificateChain endingIn(CvCertificate last, Collection<CvCertificate> others)
      throws EacException {
    return new CertificateChain(CertificatePath.to(last, new LinkedHashSet<>(others)));
  }

  /** From the oldest CVCA to the holder. */
  public List<CvCertificate> certificates() {
    return certificates;
  }

  /** The holder's certificate. */
  public CvCertificate last() {
    return certificates.get(certificates.size() - 1);
  }

  /** The rights that the holder, its Document Verifier and that one's CVCA all have. */
  public Rights effectiveRights() {
    return CertificatePath.effectiveRights(certificates);
  }

  /**
   * Fails unless a card would accept the chain at this moment. CVCA and link certificates may have
   * expired.
   */
  public void checkValidAt(Date moment) throws EacException {
    for (CvCertificate certificate : certificates) {
      certificate.checkValidAt(moment);
    }
  }

  /** Fails unless the holder's certificate has the hash of this description. */
  public void checkDescription(CertificateDescription description) throws EacException {
    description.checkAgainst(last(), lastIssuer());
  }

  CertifiedKey lastKey() {
    return keys.get(keys.size() - 1);
  }

  /** Its algorithm also makes the hashes in the holder's extensions. */
  CvCertificate lastIssuer() {
    return certificates.get(Math.max(0, certificates.size() - 2));
  }

  private static void checkIssuer(CvCertificate issuer, CvCertificate issued) throws EacException {
    // The roots of the BSI's worked examples have another type. Such a root grants no right.
    if (issuer.rights().type() != issued.rights().type() && !issuer.isSelfSigned()) {
      throw broken(
          issued,
          "its type is " + issued.rights().type() + ", and its issuer's " + issuer.rights().type());
    }
    if (issued.role() == Role.TERMINAL ? !issuer.isVerifier() : issuer.role() != Role.CVCA) {
      throw broken(
          issued, "the role " + issuer.role() + " may not issue the role " + issued.role());
    }
  }

  private static EacException broken(CvCertificate certificate, String problem) {
    return new EacException(
        Reason.BROKEN_CHAIN, "certificate " + certificate.holder() + ": " + problem);
  }

  @Override
  public String toString() {
    return certificates.get(0).holder() + " to " + last().holder();
  }
}
