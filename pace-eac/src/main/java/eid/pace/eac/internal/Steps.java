package eid.pace.eac.internal;

import eid.pace.SecureChannel;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.eac.CertificateChain;
import eid.pace.eac.EidRequest;
import eid.pace.eac.Rights;
import eid.pace.eac.TerminalCredentials;
import eid.pace.eac.TerminalSigner;
import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a read one by one, for a recording that has only some of them. They check neither
 * dates nor trust.
 */
public abstract class Steps {
  private static volatile @Nullable Steps instance;

  public static Steps get() {
    // Its static initializer installs the one implementation.
    EidRequest.of();
    return Objects.requireNonNull(instance);
  }

  public static void install(Steps steps) {
    if (instance == null) {
      instance = steps;
    }
  }

  /** A signer with a bare private key, on the curve of the chain's last certificate. */
  public abstract TerminalSigner signer(CertificateChain chain, BigInteger privateKey)
      throws BadDataException;

  /** The Chip Authentication that a read would choose from this EF.CardSecurity. */
  public abstract ChipAuthenticationOffer chooseOffer(byte[] cardSecurity)
      throws IOException, BadDataException;

  /** Terminal Authentication 2. The auxiliary data may be empty. */
  public abstract void authenticateTerminal(
      SecureChannel channel,
      TerminalCredentials credentials,
      byte[] compressedKey,
      byte[] auxiliaryData)
      throws IOException;

  /** Asks the eID application for all that the rights allow. Returns the identifiers it gave. */
  public abstract List<byte[]> askApplication(
      SecureChannel channel,
      TerminalCredentials credentials,
      Rights rights,
      byte[] auxiliaryData,
      byte[] cardSecurity)
      throws IOException, BadDataException;
}
