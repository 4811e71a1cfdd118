package eid.pace.cli.internal.card;

import eid.pace.CardRefusedException;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.output.ProgressBar;
import eid.pace.document.Access;
import eid.pace.document.internal.session.CardSession;
import eid.pace.document.internal.session.ChipFile;
import java.io.IOException;
import java.util.function.Function;

/** Reads files through the library's session, and says what a refusal means. */
public final class CardFiles implements FileSource {
  private final Connection link;
  private final CardSession session;
  private final Access access;
  private final Function<String, ProgressBar> progressBars;
  private boolean inApplication;

  public CardFiles(
      Connection link,
      CardSession session,
      Access access,
      Function<String, ProgressBar> progressBars) {
    this.link = link;
    this.session = session;
    this.access = access;
    this.progressBars = progressBars;
    // PACE runs in the master file, and every other way in starts with the application.
    inApplication = access != Access.PACE;
  }

  /** Files of the master file should come first: many cards refuse to go back there. */
  @Override
  public byte[] read(FileId file) throws IOException {
    if (file.inMasterFile() && access == Access.BAC) {
      throw new Failure(Cause.ACCESS_DENIED, "BAC gives no access to " + file.label() + ".");
    }
    if (file.inMasterFile()) {
      inApplication = false;
    } else {
      enterApplication();
    }
    link.step("Read " + file.label());
    try (ProgressBar bar = progressBars.apply(file.label())) {
      return session.read(ChipFile.of(file.id(), file.inMasterFile(), file.isDataObject()), bar);
    } catch (CardRefusedException e) {
      throw new Failure(Cause.of(e), explain(e, file.label()), e);
    }
  }

  public void enterApplication() throws IOException {
    try {
      if (!inApplication) {
        link.step("Select the eMRTD application");
        session.enterApplication();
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
