package eid.pace.sim;

import eid.pace.sim.internal.applet.Personalization;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys with which a chip shows that it is no copy: Chip and Active Authentication. */
final class Proofs {
  /** Its first bit is set, so the INTEGER in DG14 is one byte longer than the id in a command. */
  private static final int KEY_ID = 0xC3;

  /** Chip Authentication is that of version 2, with its key in EF.CardSecurity and not in DG14. */
  boolean followsTerminal;

  private Cipher cipher;
  private @Nullable Domain agreementGroup;
  private @Nullable Domain signingCurve;
  private int rsaBits;
  private boolean cloned;

  /** Whose keys a file lists. The two differ only for a clone. */
  enum Owner {
    CHIP,
    ORIGINAL
  }

  void chipAuthentication(Cipher cipher, Domain group) {
    this.cipher = cipher;
    agreementGroup = group;
  }

  void activeAuthentication(Domain curve) {
    signingCurve = curve;
    rsaBits = 0;
  }

  void activeAuthentication(int bits) {
    signingCurve = null;
    rsaBits = bits;
  }

  /** From now on the chip's keys are not the original's. */
  void markAsClone() {
    cloned = true;
  }

  /** Gives the applet the chip's private keys. */
  void install(Issuer issuer) {
    if (agreementGroup != null) {
      BigInteger key = agreementKey(Owner.CHIP).privateKey;
      issuer.addStaticKey(
          protocol(),
          KEY_ID,
          agreementGroup,
          key,
          followsTerminal ? Personalization.USE_CHIP_2 : Personalization.USE_CHIP_1);
    }
    if (signingCurve != null) {
      byte[] key = Der.unsigned(signingKey(Owner.CHIP).privateKey);
      issuer.add(Personalization.SIGNING_KEY, key, Der.bytes(issuer.addGroup(signingCurve)));
    } else if (rsaBits != 0) {
      RsaKey key = rsaKey(Owner.CHIP);
      issuer.add(
          Personalization.SIGNING_KEY,
          Der.unsigned(key.privateExponent),
          Der.unsigned(key.modulus));
    }
  }

  /** Returns the SecurityInfos that these proofs add to DG14. */
  List<byte[]> securityInfos(Owner owner) {
    List<byte[]> entries = new ArrayList<>();
    if (agreementGroup != null && !followsTerminal) {
      byte[] key = agreementKey(owner).subjectPublicKeyInfo(agreementGroup.passportIdentifier());
      entries.add(Der.sequence(protocol(), Der.integer(1), Der.integer(KEY_ID)));
      entries.add(Der.sequence(Der.bsiOid(2, 2, 1, agreementArc()), key, Der.integer(KEY_ID)));
    }
    if (signingCurve != null) {
      byte[] plainEcdsaWithSha256 = Der.bsiOid(1, 1, 4, 1, 3);
      entries.add(Der.sequence(Der.oid(2, 23, 136, 1, 1, 5), Der.integer(1), plainEcdsaWithSha256));
    }
    return entries;
  }

  /** Returns what EF.CardAccess says about Terminal and Chip Authentication in version 2. */
  List<byte[]> version2Infos() {
    if (!followsTerminal) {
      return List.of();
    }
    byte[] keyId = Der.integer(KEY_ID);
    return List.of(
        Der.sequence(Der.bsiOid(2, 2, 2), Der.integer(2)),
        Der.sequence(protocol(), Der.integer(2), keyId),
        Der.sequence(
            Der.bsiOid(2, 2, 3, agreementArc()), agreementGroup.standardIdentifier(), keyId));
  }

  /** Returns the entry of EF.CardSecurity with the key of version 2. */
  byte[] version2Key(Owner owner) {
    byte[] key = agreementKey(owner).subjectPublicKeyInfo(agreementGroup.standardIdentifier());
    return Der.sequence(Der.bsiOid(2, 2, 1, agreementArc()), key, Der.integer(KEY_ID));
  }

  /** Returns the key for DG15, or no bytes. */
  byte[] signingKeyInfo(Owner owner) {
    if (signingCurve != null) {
      return signingKey(owner).subjectPublicKeyInfo(signingCurve.passportIdentifier());
    }
    return rsaBits == 0 ? Der.bytes() : rsaKey(owner).subjectPublicKeyInfo();
  }

  private byte[] protocol() {
    return Der.bsiOid(2, 2, 3, agreementArc(), cipher.arc());
  }

  private int agreementArc() {
    return agreementGroup.isCurve() ? 2 : 1;
  }

  private FixedKey agreementKey(Owner owner) {
    return FixedKey.of(agreementGroup, label(owner) + " agreement");
  }

  private FixedKey signingKey(Owner owner) {
    return FixedKey.of(signingCurve, label(owner) + " signing");
  }

  private RsaKey rsaKey(Owner owner) {
    return RsaKey.named(label(owner) + "-" + rsaBits);
  }

  private String label(Owner owner) {
    return owner == Owner.CHIP && cloned ? "chip" : "original";
  }
}
