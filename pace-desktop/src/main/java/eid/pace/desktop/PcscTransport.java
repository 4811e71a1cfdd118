package eid.pace.desktop;

import eid.pace.BoundedTransport;
import eid.pace.desktop.PcscException.Reason;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.smartcardio.Card;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.CommandAPDU;

/**
 * A card in a PC/SC reader. Whatever goes wrong in {@code javax.smartcardio}, checked or not,
 * arrives as a {@link PcscException} that names the cause.
 *
 * <p>From {@code connect} to {@link #close} the card is held exclusively, since one command from
 * another program would end secure messaging. Any thread may use and close such a transport.
 */
public final class PcscTransport implements BoundedTransport, Closeable {
  private static final int SHORT_COMMAND = 261;
  private static final int SHORT_RESPONSE = 258;
  private static final int EXTENDED_COMMAND = 65544;

  /** The size of the JDK's native receive buffer. */
  private static final int EXTENDED_RESPONSE = 8192;

  private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

  private final Card card;
  private final boolean shortOnly;

  /** Null if the card is the caller's. */
  private final CardThread thread;

  private final AtomicBoolean closed = new AtomicBoolean();

  private PcscTransport(Card card, CardThread thread) {
    this.card = card;
    this.thread = thread;
    this.shortOnly = "T=0".equals(card.getProtocol());
  }

  /** The names of all readers; empty if there is none, an exception if PC/SC itself is missing. */
  public static List<String> readers() throws IOException {
    return Readers.names(Readers.all());
  }

  /** The names of the readers that hold a card. */
  public static List<String> readersWithCard() throws IOException {
    return Readers.names(Readers.withCard(Readers.all()));
  }

  /**
   * Connects to the only reader that holds a card.
   *
   * @param wait how long to wait for a reader and a card to appear; zero looks once
   */
  public static PcscTransport connect(Duration wait) throws IOException {
    return connect("", wait);
  }

  /**
   * Connects to the card in a named reader.
   *
   * @param readerName a whole name, or a part in any case that fits one reader with a card
   * @param wait how long to wait for that reader and a card to appear; zero looks once
   */
  public static PcscTransport connect(String readerName, Duration wait) throws IOException {
    Objects.requireNonNull(readerName, "readerName");
    if (wait.isNegative()) {
      throw new IllegalArgumentException("The time to wait is negative");
    }
    long start = System.nanoTime();
    while (true) {
      try {
        return open(Readers.pick(readerName));
      } catch (PcscException e) {
        boolean mayAppear = e.reason() == Reason.NO_CARD || e.reason() == Reason.NO_READER;
        if (!mayAppear || Duration.ofNanos(System.nanoTime() - start).compareTo(wait) >= 0) {
          throw e;
        }
      }
      // Polling sees new readers and interrupts; the JDK's waitForChange sees neither.
      try {
        Thread.sleep(POLL_INTERVAL.toMillis());
      } catch (InterruptedException e) {
        throw CardThread.interrupted();
      }
    }
  }

  /**
   * Uses the basic channel of a card that stays the caller's. Commands run on the calling thread,
   * so the caller's own {@link Card#beginExclusive} works, and {@link #close} leaves the card
   * connected.
   */
  public static PcscTransport wrap(Card card) {
    return new PcscTransport(Objects.requireNonNull(card, "card"), null);
  }

  private static PcscTransport open(CardTerminal reader) throws IOException {
    Card card;
    try {
      card = reader.connect("*");
    } catch (CardException | RuntimeException e) {
      throw Diagnosis.of(e);
    }
    CardThread thread = new CardThread();
    try {
      return thread.call(
          () -> {
            card.beginExclusive();
            return new PcscTransport(card, thread);
          });
    } catch (IOException e) {
      try {
        disconnect(card, thread, false);
      } catch (IOException alsoFailed) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
  }

  /**
   * Sends a command on the basic channel. One whose class byte names another logical channel is
   * refused, because the JDK would silently rewrite it.
   */
  @Override
  public byte[] transmit(byte[] command) throws IOException {
    if (closed.get()) {
      throw new IOException("The connection to the card is closed");
    }
    if (command.length > 0 && namesLogicalChannel(command[0] & 0xFF)) {
      throw new PcscException(
          Reason.OTHER, "The command's class byte names a logical channel; only channel 0 works");
    }
    try {
      CommandAPDU apdu = new CommandAPDU(command);
      return thread == null ? send(apdu) : thread.call(() -> send(apdu));
    } catch (CardException | RuntimeException e) {
      throw Diagnosis.of(e);
    }
  }

  /** 261 under T=0, which has no extended length. PC/SC does not tell a reader's own limit. */
  @Override
  public int maxCommandLength() {
    return shortOnly ? SHORT_COMMAND : EXTENDED_COMMAND;
  }

  @Override
  public int maxResponseLength() {
    return shortOnly ? SHORT_RESPONSE : EXTENDED_RESPONSE;
  }

  /**
   * Resets and releases a card from {@code connect}, so that no program inherits what PACE
   * unlocked. A card or reader that is already gone is no error, nor is closing twice.
   */
  @Override
  public void close() throws IOException {
    if (closed.getAndSet(true) || thread == null) {
      return;
    }
    try {
      disconnect(card, thread, true);
    } catch (PcscException e) {
      if (e.reason() != Reason.NO_CARD && e.reason() != Reason.NO_READER) {
        throw e;
      }
    }
  }

  private byte[] send(CommandAPDU apdu) throws CardException {
    return card.getBasicChannel().transmit(apdu).getBytes();
  }

  /** Disconnecting ends the exclusive access too, which leaves no gap before the reset. */
  private static void disconnect(Card card, CardThread thread, boolean reset) throws IOException {
    thread.finish(
        () -> {
          card.disconnect(reset);
          return null;
        });
  }

  /** ISO/IEC 7816-4, 5.4.1: channels 1 to 3 in classes 00 to 1F, and 4 to 19 in 40 to 7F. */
  private static boolean namesLogicalChannel(int cla) {
    return cla < 0x20 ? (cla & 0x03) != 0 : cla >= 0x40 && cla < 0x80;
  }
}
