package eid.pace.desktop;

import static java.util.stream.Collectors.toUnmodifiableList;

import eid.pace.desktop.PcscException.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import javax.smartcardio.CardTerminal;
import org.jspecify.annotations.Nullable;

/** Looks at the readers again and again until a deadline, and outlives the service. */
final class ReaderWatch implements AutoCloseable {
  private static final long POLL_MILLIS = 100;

  private final long start = System.nanoTime();
  private final Duration wait;

  /** Null until the service has answered, and again after it has failed. */
  private @Nullable PcscContext context;

  ReaderWatch(Duration wait) {
    if (wait.isNegative()) {
      throw new IllegalArgumentException("The time to wait is negative");
    }
    this.wait = wait;
  }

  List<String> readers() throws PcscException {
    return names(terminals());
  }

  /** Those of the named readers that claim to hold a card. */
  List<String> withCard(List<String> names) throws PcscException {
    return names(
        PcscContext.withCard(
            terminals().stream()
                .filter(reader -> names.contains(reader.getName()))
                .collect(toUnmodifiableList())));
  }

  /** Sleeps until the next look is due, or returns false if the time is up. */
  boolean pause() throws IOException {
    if (Duration.ofNanos(System.nanoTime() - start).compareTo(wait) >= 0) {
      return false;
    }
    // Polling sees new readers and interrupts; the JDK's waitForChange sees neither.
    try {
      Thread.sleep(POLL_MILLIS);
      return true;
    } catch (InterruptedException e) {
      throw CardThread.interrupted();
    }
  }

  /** Returns false if the card is still there at the deadline. */
  boolean awaitRemoval(String readerName) throws IOException {
    boolean heldByAnother = false;
    do {
      try {
        if (withCard(List.of(readerName)).isEmpty()) {
          return true;
        }
        // Only connecting exposes an empty reader that claims a card.
        if (!heldByAnother) {
          HeldCard.open(readerName, HeldCard.BRIEFLY).release(false);
        }
      } catch (PcscException e) {
        if (e.reason() == Reason.IN_USE) {
          heldByAnother = true;
        } else if (e.isTemporary()) {
          return true;
        } else {
          throw e;
        }
      }
    } while (pause());
    return false;
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
      context = null;
    }
  }

  private List<CardTerminal> terminals() throws PcscException {
    try {
      if (context == null) {
        context = PcscContext.open();
      }
      return context.readers();
    } catch (PcscException e) {
      close();
      if (e.reason() == Reason.NO_READER) {
        return List.of();
      }
      throw e;
    }
  }

  private static List<String> names(List<CardTerminal> readers) {
    return readers.stream().map(CardTerminal::getName).collect(toUnmodifiableList());
  }
}
