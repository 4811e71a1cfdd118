package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.bouncycastle.asn1.cms.ContentInfo;
import org.bouncycastle.asn1.cms.SignedData;

/** A CMS SignedData (RFC 5652), parsed but not verified. Immutable. */
public final class SignedContent {
  /** A document has one or two. A bundle of certificates may have a whole master list's. */
  private static final int MAX_CERTIFICATES = 2000;

  /** ICAO recommends one. */
  private static final int MAX_SIGNATURES = 4;

  private static final int MAX_FIELDS = 8;
  private static final int FIRST_TAGGED = 0xA0;

  private final String type;
  private final byte[] content;
  private final List<Ber> certificates = new ArrayList<>();
  private final List<ContentSignature> signatures = new ArrayList<>();

  private SignedContent(SignedData decoded, List<Ber> fields) throws BadDataException {
    ContentInfo inner = decoded.getEncapContentInfo();
    type = inner.getContentType().getId();
    content =
        inner.getContent() == null
            ? new byte[0]
            : ASN1OctetString.getInstance(inner.getContent()).getOctets();
    if (fields.get(3).tag() == FIRST_TAGGED) {
      certificates.addAll(fields.get(3).children(MAX_CERTIFICATES));
    }
    for (Ber signerInfo : fields.get(fields.size() - 1).expect(Tlv.SET).children(MAX_SIGNATURES)) {
      signatures.add(new ContentSignature(signerInfo, type, content));
    }
  }

  public static SignedContent parse(Ber encoded) throws BadDataException {
    try {
      ContentInfo outer = ContentInfo.getInstance(encoded.decode());
      if (!outer.getContentType().equals(CMSObjectIdentifiers.signedData)) {
        throw new BadDataException("it is no signed data");
      }
      return new SignedContent(
          SignedData.getInstance(outer.getContent()),
          encoded.child(1).child(0).children(MAX_FIELDS));
    } catch (RuntimeException e) {
      throw Ber.malformed(e);
    }
  }

  /** The content's type, as a dotted OID. */
  public String type() {
    return type;
  }

  public byte[] content() {
    return content.clone();
  }

  /** The embedded certificates, undecoded. Nothing vouches for them. */
  public List<Ber> encodedCertificates() {
    return Collections.unmodifiableList(certificates);
  }

  /** The embedded certificates, if they are no more than one signature could need. */
  public List<Certificate> certificates() throws BadDataException {
    if (certificates.size() > MAX_FIELDS) {
      throw new BadDataException("it has more certificates than the limit of " + MAX_FIELDS);
    }
    List<Certificate> decoded = new ArrayList<>();
    for (Ber certificate : certificates) {
      decoded.add(Certificate.parse(certificate));
    }
    return decoded;
  }

  public List<ContentSignature> signatures() {
    return Collections.unmodifiableList(signatures);
  }
}
