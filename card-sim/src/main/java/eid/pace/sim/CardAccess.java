package eid.pace.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes EF.CardAccess (BSI TR-03110-3, A.1). */
final class CardAccess {
  static final int FILE_ID = 0x011C;

  boolean missing;
  boolean listsOtherProtocols;
  boolean listsUnknownOids;
  boolean listsUnusableSuite;
  boolean isSequence;
  boolean wrapped;
  boolean trailingJunk;
  boolean zeroPadded;

  /** Returns the SecurityInfos, which EF.CardSecurity repeats. */
  List<byte[]> entries(Catalogue catalogue, List<Offer> offers, int version) {
    List<byte[]> entries = new ArrayList<>();
    if (listsUnknownOids) {
      // 2.999 is the arc for examples.
      entries.add(
          Der.sequence(
              Der.object(0x06, Der.bytes(0x88, 0x37, 0x01)),
              Der.sequence(Der.octets(new byte[3]))));
      entries.add(Der.sequence(Der.bsiOid(2, 2, 4, 9, 2), Der.integer(2), Der.integer(13)));
    }
    if (listsUnusableSuite) {
      entries.add(Der.sequence(Der.bsiOid(2, 2, 4, 2, 4), Der.integer(2)));
    }
    if (listsOtherProtocols) {
      entries.addAll(otherProtocols());
    }
    for (Offer offer : offers) {
      entries.add(
          Der.sequence(offer.protocol(), Der.integer(version), catalogue.optionalId(offer.domain)));
    }
    for (Offer offer : offers) {
      if (catalogue.isExplicit(offer.domain)) {
        byte[] entry =
            Der.sequence(
                offer.protocolFamily(),
                algorithm(offer.domain, version),
                catalogue.optionalId(offer.domain));
        if (entries.stream().noneMatch(earlier -> Arrays.equals(earlier, entry))) {
          entries.add(entry);
        }
      }
    }
    return entries;
  }

  byte[] content(List<byte[]> entries) {
    byte[] content = Der.set(entries);
    if (isSequence) {
      content[0] = 0x30;
    }
    if (wrapped) {
      content = Der.object(0x53, content);
    }
    if (trailingJunk) {
      content =
          Der.join(
              content,
              Der.bytes(0x30, 0x82, 0x7F, 0xFF),
              Der.ascii("left over from an earlier personal"));
    }
    return zeroPadded ? Arrays.copyOf(content, (content.length / 1024 + 1) * 1024) : content;
  }

  private static byte[] algorithm(Domain domain, int version) {
    // Version 1 cards name the key agreement of BSI TR-03111 instead of the type of key.
    return version == 1 && domain.isCurve()
        ? Der.sequence(Der.bsiOid(1, 1, 5, 2, 2, 2), domain.explicitParameters())
        : domain.explicitIdentifier();
  }

  private static List<byte[]> otherProtocols() {
    byte[] keyId = Der.integer(CardSecurity.OTHER_KEY_ID);
    byte[] terminalAuthentication = Der.sequence(Der.bsiOid(2, 2, 2), Der.integer(2));
    byte[] chipAuthentication = Der.sequence(Der.bsiOid(2, 2, 3, 2, 2), Der.integer(2), keyId);
    byte[] chipParameters =
        Der.sequence(Der.bsiOid(2, 2, 3, 2), Domain.standard(13).standardIdentifier(), keyId);
    byte[] cardInfo =
        Der.sequence(
            Der.bsiOid(2, 2, 6), Der.object(0x16, Der.ascii("https://card.invalid/info.xml")));
    return List.of(terminalAuthentication, chipAuthentication, chipParameters, cardInfo);
  }
}
