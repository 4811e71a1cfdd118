package eid.pace.eac;

import eid.pace.eac.CvCertificate.Role;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts certificates in order by their names. It checks no signature. */
final class CertificatePath {
  /** A CVCA changes its key about every three years. */
  private static final int MAX_CERTIFICATES = 256;

  private CertificatePath() {}

  static CvCertificate terminalAmong(Collection<CvCertificate> certificates) throws EacException {
    checkCount(certificates);
    Set<CvCertificate> terminals = new LinkedHashSet<>();
    for (CvCertificate certificate : certificates) {
      if (certificate.role() == Role.TERMINAL) {
        terminals.add(certificate);
      }
    }
    if (terminals.size() != 1) {
      throw new EacException(
          Reason.BROKEN_CHAIN,
          terminals.isEmpty()
              ? "none of the certificates is a terminal's"
              : "give one terminal certificate, and not these: " + terminals);
    }
    return terminals.iterator().next();
  }

  /** The issuers of {@code last} as far back as they go, the oldest first, and then itself. */
  static List<CvCertificate> to(CvCertificate last, Collection<CvCertificate> others)
      throws EacException {
    checkCount(others);
    List<CvCertificate> path = new ArrayList<>();
    Set<String> holders = new HashSet<>();
    CvCertificate next = last;
    while (next != null) {
      path.add(0, next);
      holders.add(next.holder());
      next = holders.contains(next.issuer()) ? null : heldBy(next.issuer(), others);
    }
    return path;
  }

  /** A card has forgotten the rights of a CVCA once it has taken the link to the next. */
  static Rights effectiveRights(List<CvCertificate> path) {
    int index = path.size() - 1;
    Rights rights = path.get(index).rights();
    while (index > 0 && path.get(index).role() != Role.CVCA) {
      rights = rights.and(path.get(--index).rights());
    }
    return rights;
  }

  /**
   * The part of a path that a card needs: what follows the first of its trust points, newest first,
   * that the path passes through. A root is never sent.
   */
  static List<CvCertificate> after(List<String> trustPoints, List<CvCertificate> path)
      throws EacException {
    for (String trustPoint : trustPoints) {
      for (int i = path.size() - 1; i >= 0; i--) {
        if (path.get(i).issuer().equals(trustPoint) && !path.get(i).isSelfSigned()) {
          return path.subList(i, path.size());
        }
      }
    }
    throw new EacException(
        Reason.UNKNOWN_TRUST_POINT,
        trustPoints.isEmpty()
            ? "the card names no CVCA for this type of terminal"
            : "the card trusts "
                + trustPoints
                + ", and the chain reaches back to "
                + path.get(0).issuer()
                + ": a link certificate is missing, or the chain is from another CVCA");
  }

  /** The references that a card has named, in their order. One that is no name fits no chain. */
  static List<String> trustPoints(byte @Nullable []... references) throws EacException {
    List<String> names = new ArrayList<>();
    for (byte[] reference : references) {
      try {
        if (reference != null) {
          names.add(CvCertificate.name(reference));
        }
      } catch (BadDataException e) {
        throw new EacException(
            Reason.UNKNOWN_TRUST_POINT, "the card's trust point is garbled: " + e.getMessage());
      }
    }
    return names;
  }

  /** A CVCA publishes each key as a root and as a link. Only the link serves older cards. */
  private static @Nullable CvCertificate heldBy(String holder, Collection<CvCertificate> all)
      throws EacException {
    CvCertificate found = null;
    for (CvCertificate certificate : all) {
      if (!certificate.holder().equals(holder)) {
        continue;
      }
      if (found != null
          && found.isSelfSigned() == certificate.isSelfSigned()
          && !found.equals(certificate)) {
        throw new EacException(
            Reason.BROKEN_CHAIN, "two different certificates have the holder " + holder);
      }
      // Else a forged link, taken on trust, would stand in for the root that has its name.
      if (found != null && !CertifiedKey.haveSameValue(found.key(), certificate.key())) {
        throw new EacException(
            Reason.BROKEN_CHAIN, "the root and the link " + holder + " have different keys");
      }
      if (found == null || found.isSelfSigned()) {
        found = certificate;
      }
    }
    return found;
  }

  private static void checkCount(Collection<CvCertificate> certificates) throws EacException {
    if (certificates.size() > MAX_CERTIFICATES) {
      throw new EacException(
          Reason.MALFORMED, "there are more than " + MAX_CERTIFICATES + " certificates");
    }
  }
}
