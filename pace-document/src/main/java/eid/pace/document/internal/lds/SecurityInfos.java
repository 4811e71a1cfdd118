package eid.pace.document.internal.lds;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Hash;
import eid.pace.document.internal.pki.SignatureScheme;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.securityinfo.CardAccessParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * The protocols and keys that DG14, EF.CardSecurity or EF.CardAccess lists. Entries of other
 * protocols are skipped, and parsing verifies nothing. Immutable.
 */
public final class SecurityInfos {
  static final String CARD_SECURITY_TYPE = "0.4.0.127.0.7.3.2.1";

  private static final int DG14_TAG = 0x6E;
  private static final int MAX_ENTRIES = 128;

  /** The arcs under bsi-de protocols smartcard: the family, the variant and perhaps a cipher. */
  private static final Pattern PROTOCOL =
      Pattern.compile("0\\.4\\.0\\.127\\.0\\.7\\.2\\.2\\.([134])\\.([1-6])(?:\\.([1-4]))?");

  private static final int PUBLIC_KEY = 1;
  private static final int CHIP_AUTHENTICATION = 3;
  private static final int PACE = 4;
  private static final int ECDH = 2;
  private static final int TRIPLE_DES = 1;
  private static final String ACTIVE_AUTHENTICATION = "2.23.136.1.1.5";

  private final Ber encoded;
  private final List<ChipKey> keys = new ArrayList<>();
  private final List<ChipProtocol> chipProtocols = new ArrayList<>();
  private final List<PaceOffer> paceOffers = new ArrayList<>();
  private final List<ASN1ObjectIdentifier> activeAlgorithms = new ArrayList<>();

  private SecurityInfos(Ber set) throws BadDataException {
    encoded = set;
    // Some cards write a SEQUENCE in place of the SET.
    if (set.tag() != Tlv.SEQUENCE) {
      set.expect(Tlv.SET);
    }
    try {
      for (Ber entry : set.children(MAX_ENTRIES)) {
        if (entry.tag() == Tlv.SEQUENCE && entry.size() > 2 && entry.child(0).tag() == Tlv.OID) {
          add(ASN1ObjectIdentifier.getInstance(entry.child(0).decode()).getId(), entry);
        }
      }
    } catch (RuntimeException e) {
      throw Ber.malformed(e);
    }
  }

  public static SecurityInfos ofDg14(byte[] file) throws BadDataException {
    return new SecurityInfos(SecurityObject.bounded(file).expect(DG14_TAG).child(0));
  }

  public static SecurityInfos ofCardAccess(byte[] file) throws BadDataException {
    boolean wrapped = file.length > 0 && file[0] == CardAccessParser.WRAPPER;
    return new SecurityInfos(SecurityObject.bounded(wrapped ? Tlv.first(file).value() : file));
  }

  public static SecurityInfos ofCardSecurity(byte[] file) throws BadDataException {
    return ofCardAccess(signedCardSecurity(file).content());
  }

  /** EF.CardSecurity with its signature, which is not verified here. */
  public static SignedContent signedCardSecurity(byte[] file) throws BadDataException {
    SignedContent signed = SignedContent.parse(SecurityObject.bounded(file));
    if (!signed.type().equals(CARD_SECURITY_TYPE)) {
      throw new BadDataException("its content is of the wrong type " + signed.type());
    }
    return signed;
  }

  private void add(String oid, Ber entry) throws BadDataException {
    if (oid.equals(ACTIVE_AUTHENTICATION)) {
      activeAlgorithms.add(ASN1ObjectIdentifier.getInstance(entry.child(2).decode()));
    }
    Matcher arcs = PROTOCOL.matcher(oid);
    if (!arcs.matches()) {
      return;
    }
    int family = Integer.parseInt(arcs.group(1));
    int variant = Integer.parseInt(arcs.group(2));
    int cipher = arcs.group(3) == null ? 0 : Integer.parseInt(arcs.group(3));
    if (family == PUBLIC_KEY && cipher == 0) {
      keys.add(new ChipKey(variant == ECDH, entry.child(1), optionalId(entry)));
    } else if (family == CHIP_AUTHENTICATION && cipher != 0) {
      int version = ASN1Integer.getInstance(entry.child(1).decode()).intValueExact();
      chipProtocols.add(new ChipProtocol(variant == ECDH, version, cipher, optionalId(entry)));
    } else if (family == PACE && cipher != 0) {
      paceOffers.add(new PaceOffer(variant, cipher, optionalId(entry)));
    }
  }

  private static @Nullable BigInteger optionalId(Ber entry) throws BadDataException {
    List<Ber> fields = entry.children(MAX_ENTRIES);
    return fields.size() < 3
        ? null
        : ASN1Integer.getInstance(fields.get(2).decode()).getPositiveValue();
  }

  /** Each key with each protocol that fits it: the strongest cipher first, and ECDH before DH. */
  public List<ChipAuthenticationOffer> chipAuthenticationOffers() {
    List<ChipAuthenticationOffer> offers = new ArrayList<>();
    for (ChipKey key : keys) {
      for (ChipProtocol protocol : chipProtocols) {
        if (protocol.ellipticCurve == key.ellipticCurve
            && (protocol.keyId == null || key.id == null || protocol.keyId.equals(key.id))) {
          offers.add(new ChipAuthenticationOffer(key, protocol.version, protocol.cipher));
        }
      }
    }
    if (offers.isEmpty()) {
      // French passports give the key alone, and mean the first form of the protocol.
      for (ChipKey key : keys) {
        offers.add(new ChipAuthenticationOffer(key, 1, TRIPLE_DES));
      }
    }
    Collections.sort(offers, (one, other) -> strength(other) - strength(one));
    return offers;
  }

  private static int strength(ChipAuthenticationOffer offer) {
    return 2 * offer.cipher() + (offer.isEllipticCurve() ? 1 : 0);
  }

  public boolean hasChipKey() {
    return !keys.isEmpty();
  }

  /** Whether this point or DH value is one of the chip's keys. Leading zeros do not count. */
  public boolean hasChipKey(byte[] value) {
    for (ChipKey key : keys) {
      if (new BigInteger(1, key.value).equals(new BigInteger(1, value))) {
        return true;
      }
    }
    return false;
  }

  public List<PaceOffer> paceOffers() {
    return Collections.unmodifiableList(paceOffers);
  }

  /** Whether PACE with Chip Authentication Mapping is listed. */
  public boolean offersMapping() {
    for (PaceOffer offer : paceOffers) {
      if (offer.authenticatesChip()) {
        return true;
      }
    }
    return false;
  }

  /** The hash function that an ActiveAuthenticationInfo names for ECDSA, or null without one. */
  public @Nullable Hash activeAuthenticationHash() throws BadDataException {
    return activeAlgorithms.isEmpty()
        ? null
        : SignatureScheme.of(new AlgorithmIdentifier(activeAlgorithms.get(0))).hash();
  }

  /** The SET, in its original bytes. */
  public byte[] encoded() {
    return encoded.encoded();
  }

  /** A ChipAuthenticationInfo. */
  private static final class ChipProtocol {
    final boolean ellipticCurve;
    final int version;
    final int cipher;
    final @Nullable BigInteger keyId;

    ChipProtocol(boolean ellipticCurve, int version, int cipher, @Nullable BigInteger keyId) {
      this.ellipticCurve = ellipticCurve;
      this.version = version;
      this.cipher = cipher;
      this.keyId = keyId;
    }
  }
}
