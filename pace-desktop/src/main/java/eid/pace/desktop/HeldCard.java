package eid.pace.desktop;

import eid.pace.desktop.PcscException.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.smartcardio.Card;
import javax.smartcardio.CardException;
import javax.smartcardio.CardNotPresentException;
import javax.smartcardio.CardTerminal;
import org.jspecify.annotations.Nullable;

/** A card that is held exclusively, with a thread and a PC/SC context of its own. */
final class HeldCard implements CardLink {
  /** PC/SC cannot ask whether a card is held: a call that takes longer is taken to wait for it. */
  static final Duration BRIEFLY = Duration.ofSeconds(3);

  static final Duration UNTIL_FREE = Duration.ofNanos(Long.MAX_VALUE);

  /** The readers whose cards this program holds. Waiting for one of those might never end. */
  private static final Queue<String> OURS = new ConcurrentLinkedQueue<>();

  private final String readerName;
  private final boolean readerOnly;
  private final CardThread thread = new CardThread();

  // Written on the card's thread, before open returns.
  private @Nullable PcscContext context;
  private CardTerminal reader;
  private @Nullable Card card;

  private HeldCard(String readerName, boolean readerOnly) {
    this.readerName = readerName;
    this.readerOnly = readerOnly;
  }

  /** Waits while another program holds the card, and fails with IN_USE when patience ends. */
  static HeldCard open(String readerName, Duration patience) throws IOException {
    return open(new HeldCard(readerName, false), patience);
  }

  /** Reaches an empty reader, for control codes alone. */
  static HeldCard openReader(String readerName) throws IOException {
    return open(new HeldCard(readerName, true), BRIEFLY);
  }

  private static HeldCard open(HeldCard held, Duration patience) throws IOException {
    String readerName = held.readerName;
    boolean taken = false;
    try {
      held.thread.call(held::take, OURS.contains(readerName) ? BRIEFLY : patience);
      taken = true;
    } finally {
      if (!taken) {
        held.thread.abandon(() -> held.disconnect(false));
      }
    }
    OURS.add(readerName);
    return held;
  }

  @Override
  public Card card() {
    return card;
  }

  @Override
  public <T extends @Nullable Object> T call(Callable<T> task) throws IOException {
    return thread.call(
        () -> {
          // Once a call has told the JDK that the card is gone, it never releases the handle.
          if (context.isTheJdks() && !readerOnly && !reader.isCardPresent()) {
            throw new CardNotPresentException("The reader is empty");
          }
          return task.call();
        },
        UNTIL_FREE);
  }

  @Override
  public void release(boolean reset) throws IOException {
    try {
      thread.finish(() -> disconnect(reset));
    } catch (PcscException e) {
      if (e.reason() != Reason.NO_CARD && e.reason() != Reason.NO_READER) {
        throw e;
      }
    } finally {
      OURS.remove(readerName);
    }
  }

  private @Nullable Void take() throws PcscException, CardException {
    context = PcscContext.open();
    reader = context.reader(readerName);
    card = reader.connect(readerOnly ? "DIRECT" : "*");
    if (!readerOnly) {
      card.beginExclusive();
    }
    return null;
  }

  /** Disconnecting ends the exclusive access too, which leaves no gap before the reset. */
  private @Nullable Void disconnect(boolean reset) throws CardException {
    try {
      if (card != null) {
        card.disconnect(reset);
      }
      return null;
    } finally {
      if (context != null) {
        context.close();
      }
    }
  }
}
