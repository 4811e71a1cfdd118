package eid.pace.eac;

import eid.pace.CardTransport;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.internal.session.ReaderFriend;
import java.io.IOException;
import java.util.Date;
import org.bouncycastle.util.Arrays;

/**
 * Reads a passport with its fingerprints (DG3) or iris images (DG4), which it gives only after
 * Terminal Authentication. As thread-safe as its reader and its signer.
 *
 * <p>The terminal authenticates itself only to a chip that has passed Chip Authentication or Chip
 * Authentication Mapping. The groups are checked against EF.SOD like any other.
 */
public final class InspectionSystem {
  private static final int FINGERPRINT_GROUP = 3;
  private static final int IRIS_GROUP = 4;

  private final DocumentReader reader;
  private final CertificateChain chain;

  /**
   * Reads what the reader would, and also the groups of these rights.
   *
   * @param wanted {@link Right#FINGERPRINTS}, {@link Right#IRIS} or both
   * @throws EacException if the chain lacks one of them
   */
  public InspectionSystem(DocumentReader reader, TerminalCredentials credentials, Rights wanted)
      throws EacException {
    Rights.of(Right.FINGERPRINTS, Right.IRIS).require(wanted, "a passport");
    this.chain = credentials.chain();
    chain.effectiveRights().require(wanted, "the terminal's chain");
    int[] groups = {};
    for (int number : ReaderFriend.settings(reader).dataGroups) {
      groups = Arrays.append(groups, number);
    }
    if (wanted.contains(Right.FINGERPRINTS)) {
      groups = Arrays.append(groups, FINGERPRINT_GROUP);
    }
    if (wanted.contains(Right.IRIS)) {
      groups = Arrays.append(groups, IRIS_GROUP);
    }
    this.reader =
        ReaderFriend.withUnlocker(reader.withDataGroups(groups), new PassportUnlocker(credentials));
  }

  /**
   * As {@link DocumentReader#read(CardTransport, Password)}.
   *
   * @throws EacException if the chain has expired, or the chip refuses it
   */
  public Document read(CardTransport transport, Password password) throws IOException {
    chain.checkValidAt(now());
    Commands.checkFits(transport, chain.certificates());
    try {
      return reader.read(transport, password);
    } catch (PassportUnlocker.Failure e) {
      throw e.failure;
    }
  }

  /** The same through a channel that is already open, as from a reader with a PIN pad. */
  public Document read(SecureChannel channel) throws IOException {
    chain.checkValidAt(now());
    try {
      return reader.read(channel);
    } catch (PassportUnlocker.Failure e) {
      throw e.failure;
    }
  }

  private Date now() {
    Date fixed = ReaderFriend.settings(reader).time;
    return fixed == null ? new Date() : fixed;
  }
}
