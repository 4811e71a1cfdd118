package eid.pace.eac;

import static java.nio.charset.StandardCharsets.UTF_8;

import eid.pace.PaceOptions;
import eid.pace.document.internal.pki.Hash;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.friend.Core;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * Who a terminal is and why it asks, in words for the card's holder (TR-03110 part 4, 2.2.6).
 * Immutable.
 *
 * <p>It means nothing until {@link CertificateChain#checkDescription} has passed. Its texts may
 * hold any character: escape them for the place where they are shown.
 */
public final class CertificateDescription {
  /** How the terms of usage are written. */
  public enum Format {
    TEXT,
    HTML,
    PDF
  }

  private static final int IMPLICIT = 0x80;
  private static final int EXPLICIT = 0xA0;
  private static final int ISSUER_NAME = 1;
  private static final int ISSUER_URL = 2;
  private static final int SUBJECT_NAME = 3;
  private static final int SUBJECT_URL = 4;
  private static final int TERMS = 5;
  private static final int REDIRECT_URL = 6;
  private static final int TLS_HASHES = 7;

  private final byte[] encoded;
  private final Format format;
  private final String issuerName;
  private final @Nullable String issuerUrl;
  private final String subjectName;
  private final @Nullable String subjectUrl;
  private final Tlv terms;
  private final @Nullable String redirectUrl;
  private final List<Tlv> tlsHashes = new ArrayList<>();

  private CertificateDescription(byte[] encoded) throws BadDataException {
    this.encoded = encoded;
    Tlv fields = Tlv.only(Tlv.SEQUENCE, encoded);
    format = format(fields.child(Tlv.OID));
    issuerName = new String(required(fields, ISSUER_NAME).value(), UTF_8);
    issuerUrl = text(field(fields, ISSUER_URL));
    subjectName = new String(required(fields, SUBJECT_NAME).value(), UTF_8);
    subjectUrl = text(field(fields, SUBJECT_URL));
    terms = required(fields, TERMS);
    redirectUrl = text(field(fields, REDIRECT_URL));
    Tlv hashes = fields.find(EXPLICIT + TLS_HASHES);
    Tlv first = hashes == null ? null : hashes.child();
    for (Tlv hash = first != null && first.tag() == Tlv.SET ? first.child() : first;
        hash != null;
        hash = hash.next()) {
      tlsHashes.add(hash.expect(Tlv.OCTET_STRING));
    }
  }

  /** Parses a description: binary, hex, base64 or PEM. */
  public static CertificateDescription parse(byte[] file) throws EacException {
    try {
      return new CertificateDescription(SavedObjects.only(Tlv.SEQUENCE, file));
    } catch (BadDataException e) {
      throw new EacException(
          Reason.MALFORMED, "this is no certificate description: " + e.getMessage());
    }
  }

  /** Who has issued the terminal's certificate. */
  public String issuerName() {
    return issuerName;
  }

  public @Nullable String issuerUrl() {
    return issuerUrl;
  }

  /** Who asks for the data. */
  public String subjectName() {
    return subjectName;
  }

  public @Nullable String subjectUrl() {
    return subjectUrl;
  }

  public Format termsFormat() {
    return format;
  }

  /** The terms of usage: a PDF file, or else text in UTF-8. */
  public byte[] terms() {
    return terms.value();
  }

  public @Nullable String redirectUrl() {
    return redirectUrl;
  }

  /** The hashes of the TLS certificates that the service may use. */
  public List<byte[]> tlsCertificateHashes() {
    List<byte[]> hashes = new ArrayList<>();
    for (Tlv hash : tlsHashes) {
      hashes.add(hash.value());
    }
    return Collections.unmodifiableList(hashes);
  }

  /** The bytes that the certificate's hash covers. */
  public byte[] encoded() {
    return encoded.clone();
  }

  void checkAgainst(CvCertificate terminal, CvCertificate issuer) throws EacException {
    byte[] expected = terminal.descriptionHash();
    if (!Arrays.equals(expected, issuer.keyAlgorithm().hash.digest(encoded))) {
      throw new EacException(
          Reason.WRONG_DESCRIPTION,
          "certificate "
              + terminal.holder()
              + (expected == null ? " names no description" : " names another description"));
    }
  }

  /** A reader with a display shows it, and compares it with the terminal's certificate. */
  PaceOptions addTo(PaceOptions options, CvCertificate issuer) throws IOException {
    Hash hash = issuer.keyAlgorithm().hash;
    return Core.get()
        .withDescription(
            options,
            encoded(),
            hash == Hash.SHA256 ? Bytes.EMPTY : new ASN1ObjectIdentifier(hash.oid()).getEncoded());
  }

  private static Format format(Tlv oid) throws BadDataException {
    int arc = 1;
    for (Format format : Format.values()) {
      if (oid.startsWith(Oids.with(Oids.DESCRIPTION_EXTENSION, arc++), 0)) {
        return format;
      }
    }
    throw new BadDataException("its format is unknown");
  }

  /** Real descriptions have explicit tags, and those of OpenPACE's cvc-create implicit ones. */
  private static @Nullable Tlv field(Tlv fields, int number) throws BadDataException {
    Tlv explicit = fields.find(EXPLICIT + number);
    return explicit != null ? explicit.child() : fields.find(IMPLICIT + number);
  }

  private static Tlv required(Tlv fields, int number) throws BadDataException {
    Tlv field = field(fields, number);
    if (field == null) {
      throw new BadDataException("its field " + number + " is missing");
    }
    return field;
  }

  private static @Nullable String text(@Nullable Tlv field) {
    return field == null ? null : new String(field.value(), UTF_8);
  }
}
