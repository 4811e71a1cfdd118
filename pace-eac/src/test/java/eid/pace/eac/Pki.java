package eid.pace.eac;

import eid.pace.peers.CvHolder;
import java.security.GeneralSecurityException;

/** A CVCA, a Document Verifier and a terminal with new keys, and their plain certificates. */
final class Pki {
  static final String CURVE = "brainpoolP256r1";

  final CvHolder root;
  final CvHolder verifier;
  final CvHolder terminal;
  final byte[] rootCertificate;
  final byte[] verifierCertificate;
  final byte[] terminalCertificate;

  Pki() throws GeneralSecurityException {
    this(ecdsa("UTCVCA00001"), ecdsa("UTDV00001"), ecdsa("UTSHOP00001"));
  }

  Pki(CvHolder root, CvHolder verifier, CvHolder terminal) throws GeneralSecurityException {
    this.root = root;
    this.verifier = verifier;
    this.terminal = terminal;
    rootCertificate = root.certify(root).rights("C000001F07").sign();
    verifierCertificate = root.certify(verifier).rights("4000003D07").sign();
    terminalCertificate = verifier.certify(terminal).rights("0000003B05").sign();
  }

  static CvHolder ecdsa(String name) throws GeneralSecurityException {
    return CvHolder.ecdsa(name, 3, CURVE);
  }

  CertificateChain chain() throws EacException {
    return chainTo(terminalCertificate);
  }

  CertificateChain chainTo(byte[] last) throws EacException {
    return CertificateChain.of(Fixtures.parse(last, rootCertificate, verifierCertificate));
  }
}
