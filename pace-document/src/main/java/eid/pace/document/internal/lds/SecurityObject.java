package eid.pace.document.internal.lds;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Hash;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.icao.DataGroupHash;
import org.bouncycastle.asn1.icao.LDSVersionInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.jspecify.annotations.Nullable;

/** EF.SOD: the hash of each data group, under the issuer's signature. Parsing verifies nothing. */
public final class SecurityObject {
  public static final int TAG = 0x77;

  /** For EF.SOD, EF.CardSecurity, DG14 and DG15. Real ones have under 5 KB. */
  static final int MAX_SIZE = 64 * 1024;

  /** ICAO's type, and those of France and Belgium, of the Netherlands, and of China. */
  private static final List<String> TYPES =
      Arrays.asList(
          "2.23.136.1.1.1", "1.3.27.1.1.1", "1.2.528.1.1006.1.20.1", "1.2.840.113549.1.7.1");

  private static final int LAST_GROUP = 16;

  private final SignedContent signed;
  private final int version;
  private final Hash hash;
  private final Map<Integer, byte[]> hashes = new TreeMap<>();
  private final @Nullable String ldsVersion;

  /** Bouncy Castle's LDSSecurityObject refuses a list of one, and a version 1 without its tail. */
  private SecurityObject(SignedContent signed, ASN1Sequence fields) throws BadDataException {
    this.signed = signed;
    version = ASN1Integer.getInstance(fields.getObjectAt(0)).intValueExact();
    hash = Hash.of(AlgorithmIdentifier.getInstance(fields.getObjectAt(1)));
    for (ASN1Encodable entry : ASN1Sequence.getInstance(fields.getObjectAt(2))) {
      DataGroupHash group = DataGroupHash.getInstance(entry);
      int number = group.getDataGroupNumber();
      if (number < 1 || number > LAST_GROUP) {
        throw new BadDataException("it lists the unknown data group " + number);
      }
      if (hashes.put(number, group.getDataGroupHashValue().getOctets()) != null) {
        throw new BadDataException("it lists DG" + number + " twice");
      }
    }
    ldsVersion =
        fields.size() > 3
            ? LDSVersionInfo.getInstance(fields.getObjectAt(3)).getLdsVersion()
            : null;
  }

  /** Takes the file as it is on the chip, or without its outer tag, as some programs save it. */
  public static SecurityObject parse(byte[] file) throws BadDataException {
    Ber outer = bounded(file);
    SignedContent signed = SignedContent.parse(outer.tag() == TAG ? outer.child(0) : outer);
    if (!isType(signed.type())) {
      throw new BadDataException("its content is of the unknown type " + signed.type());
    }
    try {
      return new SecurityObject(signed, ASN1Sequence.getInstance(Ber.decode(signed.content())));
    } catch (RuntimeException e) {
      throw Ber.malformed(e);
    }
  }

  static boolean isType(String oid) {
    return TYPES.contains(oid);
  }

  static Ber bounded(byte[] file) throws BadDataException {
    if (file.length > MAX_SIZE) {
      throw new BadDataException("it is over the limit of " + MAX_SIZE + " bytes");
    }
    return Ber.first(file);
  }

  public SignedContent signed() {
    return signed;
  }

  public int version() {
    return version;
  }

  /** Four digits, such as 0108. Version 0 does not say. */
  public @Nullable String ldsVersion() {
    return ldsVersion;
  }

  public Hash hash() {
    return hash;
  }

  public String hashName() {
    return hash.toString();
  }

  /** The listed groups' numbers, in ascending order. */
  public List<Integer> dataGroups() {
    return new ArrayList<>(hashes.keySet());
  }

  public boolean lists(int number) {
    return hashes.containsKey(number);
  }

  /** Whether the file has the listed hash, up to the length that its outer tag gives. */
  public boolean matches(int number, byte[] file) {
    byte[] listed = hashes.get(number);
    try {
      return listed != null && Arrays.equals(listed, hash.digest(Ber.first(file).encoded()));
    } catch (BadDataException e) {
      // The issuer may have signed a file that is shorter than it claims.
      return Arrays.equals(listed, hash.digest(file));
    }
  }
}
