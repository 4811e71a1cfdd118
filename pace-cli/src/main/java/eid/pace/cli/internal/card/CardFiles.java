package eid.pace.cli.internal.card;

import eid.pace.CardRefusedException;
import eid.pace.SecureChannel;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.output.ProgressBar;
import java.io.IOException;
import java.util.HexFormat;
import java.util.function.Function;

/** Reads files through a channel, and says what a refusal means. */
public final class CardFiles {
  private static final byte[] EMRTD_APPLICATION = HexFormat.of().parseHex("A0000002471001");

  private final Connection link;
  private final SecureChannel channel;
  private final Function<String, ProgressBar> progressBars;
  private boolean inApplication;

  public CardFiles(
      Connection link, SecureChannel channel, Function<String, ProgressBar> progressBars) {
    this.link = link;
    this.channel = channel;
    this.progressBars = progressBars;
    // PACE runs in the master file, and BAC in the application.
    inApplication = channel.suite() == null;
  }

  /**
   * Files of the master file must come first: many cards refuse to go back there.
   *
   * @throws Failure if the card refuses this file; others may still be read
   */
  public byte[] read(FileId file) throws IOException {
    if (file.inMasterFile() && inApplication) {
      throw new Failure(Cause.ACCESS_DENIED, "BAC gives no access to " + file.label() + ".");
    }
    if (!file.inMasterFile()) {
      enterApplication();
    }
    link.step("Read " + file.label());
    try (ProgressBar bar = progressBars.apply(file.label())) {
      return file.isDataObject()
          ? channel.readFile(file.id(), bar)
          : channel.readRawFile(file.id(), bar);
    } catch (CardRefusedException e) {
      throw new Failure(Cause.of(e), explain(e, file.label()), e);
    }
  }

  public void enterApplication() throws IOException {
    try {
      if (!inApplication) {
        link.step("Select the eMRTD application");
        channel.selectApplication(EMRTD_APPLICATION);
        inApplication = true;
      }
    } catch (CardRefusedException e) {
      throw new Failure(Cause.of(e), explain(e, "eMRTD application"), e);
    }
  }

  private static String explain(CardRefusedException refusal, String what) {
    return switch (Cause.of(refusal)) {
      case NOT_FOUND -> "The card has no " + what + ".";
      case ACCESS_DENIED ->
          "The card keeps its "
              + what
              + " locked. Either this password gives no access (a transport PIN never does), or it"
              + " takes Terminal Authentication: a certificate from the issuing state, which this"
              + " command does not have. That is usual for fingerprints, irises and all data on a"
              + " German identity card.";
      default -> what + ": " + refusal.getMessage();
    };
  }
}
