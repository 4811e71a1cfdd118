package eid.pace.eac;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A card-verifiable certificate (TR-03110 part 3, C), which keeps its original bytes. Immutable.
 *
 * <p>Parsing verifies nothing: {@link CertificateChain} does.
 */
public final class CvCertificate {
  /** A certificate's place in a chain. */
  public enum Role {
    /** The Country Verifying Certification Authority: a root, or a link from an older root. */
    CVCA,
    /** An official domestic Document Verifier, which issues terminal certificates. */
    DOMESTIC_VERIFIER,
    /** A Document Verifier that is foreign or not official. */
    OTHER_VERIFIER,
    TERMINAL
  }

  static final int CERTIFICATE = 0x7F21;

  private static final int BODY = 0x7F4E;
  private static final int SIGNATURE = 0x5F37;
  private static final int PROFILE = 0x5F29;
  private static final int ISSUER = 0x42;
  private static final int HOLDER = 0x5F20;
  private static final int FIRST_DAY = 0x5F25;
  private static final int LAST_DAY = 0x5F24;
  private static final int EXTENSIONS = 0x65;
  private static final int EXTENSION = 0x73;
  private static final int FIRST_HASH = 0x80;

  private static final int MAX_SIZE = 1 << 13;
  private static final int MAX_NAME_LENGTH = 16;
  private static final int DATE_DIGITS = 6;
  private static final int FIRST_CENTURY = 20;

  private final byte[] encoded;
  private final Tlv body;
  private final Tlv signature;
  private final String issuer;
  private final Tlv key;
  private final SignatureAlgorithm algorithm;
  private final String holder;
  private final Rights rights;
  private final Role role;
  private final int firstDay;
  private final int lastDay;
  private final byte @Nullable [] descriptionHash;
  private final byte[] @Nullable [] sectorHashes;

  private CvCertificate(byte[] encoded) throws BadDataException {
    if (encoded.length > MAX_SIZE) {
      throw new BadDataException("it is larger than 8 KiB");
    }
    this.encoded = encoded;
    body = Tlv.only(CERTIFICATE, encoded).child(BODY);
    signature = body.next(SIGNATURE);
    if (signature.next() != null) {
      throw new BadDataException("something follows its signature");
    }
    if (!body.child(PROFILE).startsWith(new byte[1], 0)) {
      throw new BadDataException("its profile is not version 1");
    }
    issuer = name(body.get(ISSUER).value());
    key = body.get(CertifiedKey.PUBLIC_KEY);
    algorithm = SignatureAlgorithm.from(key.get(Tlv.OID));
    holder = name(body.get(HOLDER).value());
    rights = Rights.from(body.get(Rights.CHAT));
    role = Role.values()[3 - Rights.roleBits(body.get(Rights.CHAT))];
    firstDay = day(body.get(FIRST_DAY));
    lastDay = day(body.get(LAST_DAY));
    descriptionHash = hash(Oids.DESCRIPTION_EXTENSION, 0);
    sectorHashes = new byte[][] {hash(Oids.SECTOR_EXTENSION, 0), hash(Oids.SECTOR_EXTENSION, 1)};
  }

  /** Parses one certificate: binary, hex, base64 or PEM. */
  public static CvCertificate parse(byte[] file) throws EacException {
    try {
      return new CvCertificate(SavedObjects.only(CERTIFICATE, file));
    } catch (BadDataException e) {
      throw malformed(e);
    }
  }

  /** As {@link #parse}, for one or more certificates in a row. */
  public static List<CvCertificate> parseAll(byte[] file) throws EacException {
    try {
      List<CvCertificate> certificates = new ArrayList<>();
      for (byte[] object : SavedObjects.withTag(CERTIFICATE, file)) {
        certificates.add(new CvCertificate(object));
      }
      return Collections.unmodifiableList(certificates);
    } catch (BadDataException e) {
      throw malformed(e);
    }
  }

  /**
   * Reads the certificates in a file, or in the files of a folder. There, files of other kinds are
   * passed over, but a damaged certificate is an error that names its file.
   */
  public static List<CvCertificate> read(File fileOrFolder) throws IOException {
    return CertificateFiles.read(fileOrFolder);
  }

  /** The Certificate Holder Reference: a country, a name and a sequence number. */
  public String holder() {
    return holder;
  }

  /** The Certification Authority Reference: the holder of the key that signed this certificate. */
  public String issuer() {
    return issuer;
  }

  public Role role() {
    return role;
  }

  /** The rights that it claims. See {@link CertificateChain#effectiveRights}. */
  public Rights rights() {
    return rights;
  }

  /** How its key signs. The certificate itself is signed with its issuer's algorithm. */
  public SignatureAlgorithm keyAlgorithm() {
    return algorithm;
  }

  /** The start, in GMT, of the first day on which it is valid. */
  public Date firstDay() {
    return Days.start(firstDay);
  }

  /** The start, in GMT, of the last day on which it is valid. That whole day counts. */
  public Date lastDay() {
    return Days.start(lastDay);
  }

  /** The hash of the holder's {@link CertificateDescription}, or null if it names none. */
  public byte @Nullable [] descriptionHash() {
    return Bytes.copy(descriptionHash);
  }

  /** The hashes of up to two sector keys, with which the holder may ask for pseudonyms. */
  public List<byte[]> sectorKeyHashes() {
    List<byte[]> hashes = new ArrayList<>();
    for (byte[] hash : sectorHashes) {
      if (hash != null) {
        hashes.add(hash.clone());
      }
    }
    return Collections.unmodifiableList(hashes);
  }

  /** The whole data object 7F21. */
  public byte[] encoded() {
    return encoded.clone();
  }

  boolean isVerifier() {
    return role == Role.DOMESTIC_VERIFIER || role == Role.OTHER_VERIFIER;
  }

  boolean isSelfSigned() {
    return issuer.equals(holder);
  }

  boolean isSignedBy(CertifiedKey issuerKey) {
    return issuerKey.verifies(body.encoded(), signature.value());
  }

  Tlv key() {
    return key;
  }

  /** What PSO:Verify Certificate takes. */
  byte[] bodyAndSignature() {
    return Bytes.concat(body.encoded(), signature.encoded());
  }

  /** 0 for the first sector, 1 for the second, and -1 for neither. */
  int sectorWithHash(byte[] hash) {
    return Arrays.equals(hash, sectorHashes[0]) ? 0 : Arrays.equals(hash, sectorHashes[1]) ? 1 : -1;
  }

  /**
   * A card takes an expired link. It also takes a certificate before its first day, and may then
   * move its own date there for good, so that is refused for every role.
   */
  void checkValidAt(Date moment) throws EacException {
    int today = Days.of(moment);
    if (today < firstDay) {
      throw new EacException(
          Reason.NOT_YET_VALID,
          "certificate " + holder + " is valid only from " + Days.text(firstDay));
    }
    if (today > lastDay && role != Role.CVCA) {
      throw new EacException(
          Reason.EXPIRED,
          "certificate " + holder + " has expired: its last day was " + Days.text(lastDay));
    }
  }

  /** A holder or issuer reference. It ends up in messages, so control characters are refused. */
  static String name(byte[] reference) throws BadDataException {
    if (reference.length == 0 || reference.length > MAX_NAME_LENGTH) {
      throw new BadDataException("a name has " + reference.length + " bytes, and not 1 to 16");
    }
    for (byte next : reference) {
      if (Character.isISOControl(next & 0xFF)) {
        throw new BadDataException("a name has a control character");
      }
    }
    return new String(reference, ISO_8859_1);
  }

  private byte @Nullable [] hash(byte[] extensionOid, int index) throws BadDataException {
    Tlv extensions = body.find(EXTENSIONS);
    Tlv found = null;
    for (Tlv next = extensions == null ? null : extensions.child();
        next != null;
        next = next.next()) {
      if (next.expect(EXTENSION).child(Tlv.OID).startsWith(extensionOid, 0)) {
        if (found != null) {
          throw new BadDataException("an extension comes twice");
        }
        found = next;
      }
    }
    Tlv hash = found == null ? null : found.find(FIRST_HASH + index);
    return hash == null ? null : hash.value();
  }

  private static int day(Tlv date) throws BadDataException {
    int day = FIRST_CENTURY;
    for (byte digit : date.value()) {
      if (digit < 0 || digit > 9) {
        throw new BadDataException("a date has a byte that is no digit");
      }
      day = 10 * day + digit;
    }
    if (date.length() != DATE_DIGITS) {
      throw new BadDataException("a date does not have six digits");
    }
    return Days.checked(day);
  }

  private static EacException malformed(BadDataException e) {
    return new EacException(
        Reason.MALFORMED, "this is no card-verifiable certificate: " + e.getMessage());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CvCertificate
        && Arrays.equals(encoded, ((CvCertificate) other).encoded);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(encoded);
  }

  @Override
  public String toString() {
    return holder + ", issued by " + issuer;
  }
}
