package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import eid.pace.sim.internal.applet.Personalization;
import java.util.List;

/**
 * The eID application of the invented holder (BSI TR-03110-4, 2.2.3), and its identifiers' keys.
 */
final class EidFiles {
  /** Restricted Identification with ECDH and SHA-256. */
  static final byte[] IDENTIFICATION = Der.bsiOid(2, 2, 5, 2, 3);

  private static final int REVOCATION_KEY_ID = 1;
  private static final int PSEUDONYM_KEY_ID = 2;

  private EidFiles() {}

  static void addTo(CardDesign design) {
    design.set(Options.TERMINAL_TYPE, Options.AUTHENTICATION_TERMINAL);
    design.applications.put(Personalization.EID, Der.hex("E80704007F00070302"));
    design.proofs.chipAuthentication(Cipher.AES_128, Domain.standard(13));
    design.proofs.followsTerminal = true;
    put(design, 1, Der.printable("ID"));
    put(design, 2, Der.printable("UTO"));
    put(design, 3, date("20350926"));
    put(design, 4, Der.utf8("ODALYS WREN"));
    put(design, 5, Der.utf8("QUILLFEATHER"));
    put(design, 6, Der.utf8(""));
    put(design, 7, Der.utf8(""));
    put(design, 8, date("19870314"));
    put(design, 9, Der.object(0xA1, Der.utf8("ZENITH")));
    put(design, 10, Der.printable("UTO"));
    put(design, 13, Der.utf8("INKWELL"));
    put(
        design,
        17,
        Der.sequence(
            Der.object(0xAA, Der.utf8("M\u00DCHLENWEG 7")),
            Der.object(0xAB, Der.utf8("ZENITH")),
            Der.object(0xAD, Der.printable("UTO")),
            Der.object(0xAE, Der.printable("12345"))));
    put(design, 18, Der.octets(Der.hex("09990102030004")));
  }

  /** The keys follow from the MRZ, so that another holder has other identifiers. */
  static void installKeys(Issuer issuer, Mrz mrz) {
    for (int id : new int[] {REVOCATION_KEY_ID, PSEUDONYM_KEY_ID}) {
      issuer.addStaticKey(
          IDENTIFICATION,
          id,
          CvHolder.CURVE,
          FixedKey.scalar(CvHolder.CURVE, Der.ascii(id + mrz.characters)),
          id == PSEUDONYM_KEY_ID ? Personalization.USE_PSEUDONYM : Personalization.USE_REVOCATION);
    }
  }

  /** Returns what EF.CardSecurity says about those keys. */
  static List<byte[]> securityInfos() {
    return List.of(
        identificationInfo(REVOCATION_KEY_ID, 0x00),
        identificationInfo(PSEUDONYM_KEY_ID, 0xFF),
        Der.sequence(Der.bsiOid(2, 2, 5, 2), CvHolder.CURVE.standardIdentifier()));
  }

  private static byte[] identificationInfo(int keyId, int authorizedOnly) {
    return Der.sequence(
        IDENTIFICATION,
        Der.sequence(
            Der.integer(1), Der.integer(keyId), Der.object(0x01, Der.bytes(authorizedOnly))));
  }

  private static byte[] date(String digits) {
    return Der.object(0x12, Der.ascii(digits));
  }

  private static void put(CardDesign design, int number, byte[] value) {
    design.put(CardFile.eidGroup(number, Der.object(0x60 + number, value)));
  }
}
