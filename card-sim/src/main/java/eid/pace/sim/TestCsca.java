package eid.pace.sim;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The country signing authority (CSCA) of the simulator's signed documents. Its certificate and its
 * revocation list are the same in every process, and valid from 2020 to 2099.
 *
 * <p>Its private key is in this jar, so <b>trust it in tests only</b>. Its country is UT, which
 * belongs to no real state and stands for the specimen state UTO.
 */
public final class TestCsca {
  static final CertificateAuthority AUTHORITY =
      new CertificateAuthority("Test CSCA for specimens only", "csca");
  static final int REVOKED_SERIAL = 3;

  private TestCsca() {}

  /** Returns the self-signed X.509 certificate in DER. */
  public static byte[] certificate() {
    return AUTHORITY.ownCertificate();
  }

  /** Returns the revocation list in DER. It names the signer of {@link Forgery#REVOKED_SIGNER}. */
  public static byte[] crl() {
    return AUTHORITY.revocationList(REVOKED_SERIAL);
  }

  /** Writes {@code csca.der} and {@code csca.crl} into a folder, which is made if it is missing. */
  public static void writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.write(folder.resolve("csca.der"), certificate());
    Files.write(folder.resolve("csca.crl"), crl());
  }
}
