package eid.pace.desktop;

import eid.pace.desktop.PcscException.Reason;
import eid.pace.desktop.PinPadDialect.Capabilities;
import java.io.IOException;
import java.util.Optional;

/** Asks a reader, in each dialect, whether it runs PACE itself. */
final class PinPadSearch {
  private interface Question {
    PinPadDialect dialect() throws IOException;
  }

  private PinPadSearch() {}

  static Optional<PinPadSession> beside(CardLink card) throws IOException {
    Optional<PinPadSession> found = ask(() -> new ControlDialect(card));
    return found.isPresent() ? found : ask(() -> new ApduDialect(card));
  }

  static boolean findsOneIn(String readerName) throws IOException {
    CardLink card;
    try {
      card = HeldCard.open(readerName, HeldCard.BRIEFLY);
    } catch (PcscException e) {
      if (e.reason() != Reason.NO_CARD) {
        throw e;
      }
      return findsOneInEmpty(readerName);
    }
    try {
      return beside(card).isPresent();
    } finally {
      card.release(false);
    }
  }

  /** Without a card, no APDU can be sent. */
  private static boolean findsOneInEmpty(String readerName) throws IOException {
    CardLink reader = HeldCard.openReader(readerName);
    try {
      return ask(() -> new ControlDialect(reader)).isPresent();
    } finally {
      reader.release(false);
    }
  }

  private static Optional<PinPadSession> ask(Question question) throws IOException {
    try {
      PinPadDialect dialect = question.dialect();
      Capabilities capabilities = dialect.capabilities();
      return capabilities.pace()
          ? Optional.of(new PinPadSession(dialect, capabilities))
          : Optional.empty();
    } catch (PcscException e) {
      // Drivers fail in any way on a request that they do not know, even as if the card were mute.
      if (e.reason() == Reason.OTHER || e.reason() == Reason.NO_CARD) {
        return Optional.empty();
      }
      throw e;
    }
  }
}
