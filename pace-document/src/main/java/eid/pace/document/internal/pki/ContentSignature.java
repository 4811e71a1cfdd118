package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.cms.IssuerAndSerialNumber;
import org.bouncycastle.asn1.cms.SignerInfo;
import org.bouncycastle.util.encoders.Hex;
import org.jspecify.annotations.Nullable;

/** One SignerInfo of a {@link SignedContent}. Immutable. */
public final class ContentSignature {
  private static final int SIGNED_ATTRIBUTES = 3;

  private final Ber encoded;
  private final SignerInfo info;
  private final String contentType;
  private final byte[] content;
  private final @Nullable Name issuer;
  private final @Nullable BigInteger serial;
  private final @Nullable String keyId;

  ContentSignature(Ber encoded, String contentType, byte[] content) throws BadDataException {
    this.encoded = encoded;
    this.contentType = contentType;
    this.content = content;
    info = SignerInfo.getInstance(encoded.decode());
    ASN1Encodable id = info.getSID().getId();
    if (info.getSID().isTagged()) {
      issuer = null;
      serial = null;
      keyId = Hex.toHexString(ASN1OctetString.getInstance(id).getOctets());
    } else {
      IssuerAndSerialNumber named = IssuerAndSerialNumber.getInstance(id);
      issuer = new Name(named.getName());
      serial = named.getSerialNumber().getValue();
      keyId = null;
    }
  }

  /** The signer's serial number, unless it is named by {@link #keyId}. */
  public @Nullable BigInteger serial() {
    return serial;
  }

  public @Nullable String keyId() {
    return keyId;
  }

  /** Whether the signer identifier, which is not signed, names this certificate. */
  public boolean names(Certificate certificate) {
    return keyId != null
        ? keyId.equals(certificate.subjectKeyId())
        : certificate.serial().equals(serial) && certificate.issuer().equals(issuer);
  }

  /** The function that hashes the content. */
  public Hash contentHash() throws BadDataException {
    return Hash.of(info.getDigestAlgorithm());
  }

  public SignatureScheme scheme() throws BadDataException {
    return SignatureScheme.of(info.getDigestEncryptionAlgorithm(), contentHash());
  }

  /** Throws unless the signed attributes name this content and its type. It takes no key. */
  public void requireContent() throws BadDataException {
    if (!attribute(CMSAttributes.contentType).equals(new ASN1ObjectIdentifier(contentType))) {
      throw new BadDataException("its content is not of the type that was signed");
    }
    ASN1Primitive hash = new DEROctetString(contentHash().digest(content));
    if (!attribute(CMSAttributes.messageDigest).equals(hash)) {
      throw new BadDataException("its content was changed after it was signed");
    }
  }

  /** Throws unless this certificate's key signed the content. */
  public void verify(Certificate signer, GoodSignatures known) throws BadDataException {
    requireContent();
    if (!known.contains(encoded, signer)) {
      requireSignedAttributes(signer);
      known.add(encoded, signer);
    }
  }

  private void requireSignedAttributes(Certificate signer) throws BadDataException {
    byte[] stored = encoded.child(SIGNED_ATTRIBUTES).encoded();
    stored[0] = Tlv.SET;
    if (verifies(signer, stored)) {
      return;
    }
    // Some signers store the attributes unsorted, and sign them sorted.
    byte[] sorted;
    try {
      sorted = info.getAuthenticatedAttributes().getEncoded(ASN1Encoding.DER);
    } catch (IOException | RuntimeException e) {
      throw Ber.malformed(e);
    }
    if (Arrays.equals(stored, sorted) || !verifies(signer, sorted)) {
      throw new BadDataException("its signature is wrong");
    }
  }

  private boolean verifies(Certificate signer, byte[] attributes) throws BadDataException {
    return scheme().verifies(signer.key(), attributes, info.getEncryptedDigest().getOctets());
  }

  /** RFC 5652, 11.1 and 11.2: each of the two comes once, with one value. */
  private ASN1Primitive attribute(ASN1ObjectIdentifier type) throws BadDataException {
    List<ASN1Encodable> values = new ArrayList<>();
    try {
      if (info.getAuthenticatedAttributes() != null) {
        for (ASN1Encodable entry : info.getAuthenticatedAttributes()) {
          Attribute attribute = Attribute.getInstance(entry);
          if (attribute.getAttrType().equals(type)) {
            Collections.addAll(values, attribute.getAttributeValues());
          }
        }
      }
    } catch (RuntimeException e) {
      throw Ber.malformed(e);
    }
    if (values.size() != 1) {
      throw new BadDataException("its signed attribute " + type + " is missing or repeated");
    }
    return values.get(0).toASN1Primitive();
  }
}
