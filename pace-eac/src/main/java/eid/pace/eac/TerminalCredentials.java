package eid.pace.eac;

import static java.nio.charset.StandardCharsets.US_ASCII;

import eid.pace.eac.EacException.Reason;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;

/**
 * What a terminal proves itself with: a chain, and the key, description and sector keys that are
 * known to belong to it. Immutable, and as thread-safe as its signer.
 */
public final class TerminalCredentials {
  /** Shorter than any message of Terminal Authentication, so its signature opens no card. */
  private static final byte[] KEY_CHECK = "key check".getBytes(US_ASCII);

  private final CertificateChain chain;
  private final TerminalSigner signer;
  private final @Nullable CertificateDescription description;
  final @Nullable SectorKey revocationSector;
  final @Nullable SectorKey pseudonymSector;

  private TerminalCredentials(
      CertificateChain chain,
      TerminalSigner signer,
      @Nullable CertificateDescription description,
      @Nullable SectorKey revocationSector,
      @Nullable SectorKey pseudonymSector) {
    this.chain = chain;
    this.signer = signer;
    this.description = description;
    this.revocationSector = revocationSector;
    this.pseudonymSector = pseudonymSector;
  }

  /** Asks the signer for one signature, to see that it has the key of the terminal certificate. */
  public static TerminalCredentials of(CertificateChain chain, TerminalSigner signer)
      throws EacException {
    if (chain.last().role() != CvCertificate.Role.TERMINAL) {
      throw new EacException(
          Reason.BROKEN_CHAIN, "certificate " + chain.last().holder() + " is not a terminal's");
    }
    TerminalCredentials credentials = new TerminalCredentials(chain, signer, null, null, null);
    credentials.sign(KEY_CHECK.clone());
    return credentials;
  }

  /** Adds the description, which a remote client and a PIN-pad reader show to the holder. */
  public TerminalCredentials withDescription(CertificateDescription added) throws EacException {
    chain.checkDescription(added);
    return new TerminalCredentials(chain, signer, added, revocationSector, pseudonymSector);
  }

  /**
   * Adds the sector key for {@link EidResult#pseudonym} and {@link EidResult#revocationId}.
   *
   * @param file the whole data object 7F49 with its curve: binary, hex, base64 or PEM
   */
  public TerminalCredentials withSectorKey(byte[] file) throws EacException {
    return withSectorKeys(file, file);
  }

  /** As {@link #withSectorKey}, for a certificate that names a sector for each purpose. */
  public TerminalCredentials withSectorKeys(byte[] forRevocation, byte[] forPseudonym)
      throws EacException {
    return new TerminalCredentials(
        chain,
        signer,
        description,
        SectorKey.namedBy(chain, forRevocation),
        SectorKey.namedBy(chain, forPseudonym));
  }

  public CertificateChain chain() {
    return chain;
  }

  public @Nullable CertificateDescription description() {
    return description;
  }

  /** A verified signature: a faulty RSA signature would give the private key to the card. */
  byte[] sign(byte[] message) throws EacException {
    CertifiedKey key = chain.lastKey();
    String wrongKey = "the private key is not that of certificate " + chain.last().holder();
    byte[] signature;
    try {
      signature = signer.sign(key.algorithm(), message.clone());
    } catch (InvalidKeyException e) {
      throw new EacException(Reason.WRONG_KEY, wrongKey + ": " + e.getMessage(), e);
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      throw new EacException(Reason.SIGNER_FAILED, "the signer failed: " + e, e);
    }
    byte[] verified = signature == null ? null : key.verifiedForCard(message, signature);
    if (verified == null) {
      throw new EacException(Reason.WRONG_KEY, wrongKey);
    }
    return verified;
  }
}
