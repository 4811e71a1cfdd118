package eid.pace.sim;

import java.util.Objects;

/** One suite that a card offers. */
final class Offer {
  final Mapping mapping;
  final Cipher cipher;
  final Domain domain;

  Offer(Mapping mapping, Cipher cipher, Domain domain) {
    this.mapping = Objects.requireNonNull(mapping, "mapping");
    this.cipher = Objects.requireNonNull(cipher, "cipher");
    this.domain = domain;
    if (authenticatesChip() && (!domain.isCurve() || cipher == Cipher.TRIPLE_DES)) {
      throw new IllegalArgumentException("The Chip Authentication Mapping needs a curve and AES");
    }
    if (mapping == Mapping.INTEGRATED && domain.isCurve() && !domain.curve.hasPointEncoding()) {
      throw new IllegalArgumentException(
          "The Integrated Mapping needs a curve with p = 3 mod 4 and with a and b not zero");
    }
  }

  static Offer standard(Mapping mapping, Cipher cipher, int parameterId) {
    return new Offer(mapping, cipher, Domain.standard(parameterId));
  }

  boolean authenticatesChip() {
    return mapping == Mapping.CHIP_AUTHENTICATION;
  }

  boolean isSameAs(Offer other) {
    return mapping == other.mapping && cipher == other.cipher && domain.isSameAs(other.domain);
  }

  /** Returns the OID of the PACEInfo. */
  byte[] protocol() {
    return Der.bsiOid(2, 2, 4, mappingArc(), cipher.arc());
  }

  /** Returns the OID of the PACEDomainParameterInfo, which names no cipher. */
  byte[] protocolFamily() {
    return Der.bsiOid(2, 2, 4, mappingArc());
  }

  private int mappingArc() {
    if (authenticatesChip()) {
      return 6;
    }
    return (mapping == Mapping.GENERIC ? 1 : 3) + (domain.isCurve() ? 1 : 0);
  }
}
