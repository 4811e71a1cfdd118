package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import java.math.BigInteger;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.x509.CertificateList;
import org.bouncycastle.asn1.x509.TBSCertList;

/** A certificate revocation list. Immutable. */
public final class Crl extends Issued {
  private final Set<BigInteger> revoked = new TreeSet<>();
  private final long thisUpdate;
  private final long nextUpdate;

  private Crl(byte[] encoded, TBSCertList body, ASN1BitString signature) {
    super(encoded, body.getIssuer(), body.getSignature(), signature, body.getExtensions());
    for (TBSCertList.CRLEntry entry : body.getRevokedCertificates()) {
      revoked.add(entry.getUserCertificate().getValue());
    }
    thisUpdate = body.getThisUpdate().getDate().getTime();
    // Doc 9303 part 12 has a state issue a CRL at least every 90 days.
    nextUpdate =
        body.getNextUpdate() == null
            ? thisUpdate + TimeUnit.DAYS.toMillis(90)
            : body.getNextUpdate().getDate().getTime();
  }

  public static Crl parse(Ber encoded) throws BadDataException {
    try {
      CertificateList decoded = CertificateList.getInstance(encoded.decode());
      return new Crl(encoded.encoded(), decoded.getTBSCertList(), decoded.getSignature());
    } catch (RuntimeException e) {
      throw Ber.malformed(e);
    }
  }

  public boolean lists(Certificate certificate) {
    return revoked.contains(certificate.serial());
  }

  public int size() {
    return revoked.size();
  }

  public long thisUpdate() {
    return thisUpdate;
  }

  public long nextUpdate() {
    return nextUpdate;
  }
}
