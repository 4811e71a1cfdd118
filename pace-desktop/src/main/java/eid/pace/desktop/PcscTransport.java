package eid.pace.desktop;

import eid.pace.BoundedTransport;
import eid.pace.desktop.PcscException.Reason;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.smartcardio.Card;
import javax.smartcardio.CommandAPDU;
import org.jspecify.annotations.Nullable;

/**
 * A card in a PC/SC reader. Whatever goes wrong in {@code javax.smartcardio}, checked or not,
 * arrives as a {@link PcscException} that names the cause.
 *
 * <p>From {@code connect} to {@link #close} the card is held exclusively, since one command from
 * another program would end secure messaging. Any thread may use and close such a transport.
 *
 * <p>{@code connect} uses jnasmartcardio if that is on the class path. A program that runs for
 * long, or serves several readers, should add it: docs/desktop.md says why.
 */
public final class PcscTransport implements BoundedTransport, Closeable {
  private static final int SHORT_COMMAND = 261;
  private static final int SHORT_RESPONSE = 258;
  private static final int EXTENDED_COMMAND = 65544;

  /** The size of both providers' receive buffers. */
  private static final int EXTENDED_RESPONSE = 8192;

  private final CardLink link;
  private final String readerName;
  private final AtomicBoolean closed = new AtomicBoolean();
  private volatile boolean shortOnly;
  private volatile boolean hasCarriedExtended;

  /** Null unless {@link #pinPad} has found one. */
  private volatile @Nullable PinPadSession pinPad;

  private PcscTransport(CardLink link, String readerName) {
    this.link = link;
    this.readerName = readerName;
    this.shortOnly = "T=0".equals(link.card().getProtocol());
  }

  /** The names of all readers; empty if there is none, an exception if PC/SC itself is missing. */
  public static List<String> readers() throws IOException {
    try (ReaderWatch watch = new ReaderWatch(Duration.ZERO)) {
      return watch.readers();
    }
  }

  /** The names of the readers that claim to hold a card. No card is asked what it is. */
  public static List<String> readersWithCard() throws IOException {
    try (ReaderWatch watch = new ReaderWatch(Duration.ZERO)) {
      return watch.withCard(watch.readers());
    }
  }

  /**
   * Whether a reader runs PACE itself, as one with a PIN pad does. A few readers show that only
   * while they hold a card. A card is not reset.
   *
   * @param readerName a whole name, from {@link #readers}
   * @throws PcscException with {@code IN_USE} after 3 seconds, if another program holds the card
   */
  public static boolean hasPinPad(String readerName) throws IOException {
    return PinPadSearch.findsOneIn(Objects.requireNonNull(readerName, "readerName"));
  }

  /**
   * Connects to the only document in any reader, as {@link #connect(String, Duration)} does.
   *
   * @param wait how long to wait for the service, a reader and a card; zero looks once
   */
  public static PcscTransport connect(Duration wait) throws IOException {
    return connect("", wait);
  }

  /**
   * Connects to the card in a named reader. If the name fits several readers, their cards are asked
   * for EF.CardAccess and the passport application, and one that has neither is passed over.
   *
   * @param readerName a whole name, or a part in any case that fits one reader with a document
   * @param wait how long to wait for the service, that reader and a card; zero looks once
   */
  public static PcscTransport connect(String readerName, Duration wait) throws IOException {
    return CardSearch.connect(Objects.requireNonNull(readerName, "readerName"), wait);
  }

  /**
   * Uses the basic channel of a card that stays the caller's. Commands run on the calling thread,
   * so the caller's own {@link Card#beginExclusive} works, and {@link #close} leaves the card
   * connected.
   */
  public static PcscTransport wrap(Card card) {
    return new PcscTransport(CardLink.borrowed(Objects.requireNonNull(card, "card")), "");
  }

  static PcscTransport open(String readerName, Duration patience) throws IOException {
    return new PcscTransport(HeldCard.open(readerName, patience), readerName);
  }

  /** The reader's whole name; empty for a card from {@link #wrap}. */
  public String readerName() {
    return readerName;
  }

  /** The card's answer to reset. */
  public byte[] atr() {
    return link.card().getATR().getBytes();
  }

  /**
   * The reader's PIN pad, if it runs PACE itself. Ask before the handshake: an ordinary reader may
   * pass the question on to the card, which would end secure messaging.
   */
  public synchronized Optional<PinPad> pinPad() throws IOException {
    requireOpen();
    if (pinPad == null) {
      pinPad = PinPadSearch.beside(link).orElse(null);
    }
    return Optional.ofNullable(pinPad).map(PinPad::new);
  }

  /**
   * Declares that the reader has no extended length, which PC/SC cannot tell. The terminal then
   * sends it short commands only. Call it before the handshake.
   */
  public void declareShortReader() {
    shortOnly = true;
  }

  /**
   * Sends a command on the basic channel. One whose class byte names another logical channel is
   * refused, because the JDK would silently rewrite it.
   */
  @Override
  public byte[] transmit(byte[] command) throws IOException {
    requireOpen();
    if (command.length > 0 && namesLogicalChannel(command[0] & 0xFF)) {
      throw new PcscException(
          Reason.OTHER, "The command's class byte names a logical channel; only channel 0 works");
    }
    // ISO/IEC 7816-4, 5.2: a zero after the header, with more to follow, opens the extended form.
    boolean extended = command.length > 5 && command[4] == 0;
    try {
      byte[] response =
          link.call(
              () -> link.card().getBasicChannel().transmit(new CommandAPDU(command)).getBytes());
      if (extended) {
        hasCarriedExtended = true;
      }
      return response;
    } catch (PcscException e) {
      throw extended && !hasCarriedExtended ? Diagnosis.ofFirstExtended(e, command.length) : e;
    }
  }

  /** 261 under T=0, which has no extended length, and after {@link #declareShortReader}. */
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
    release(true);
  }

  /**
   * Closes this transport, and waits until the card has been taken away, so that the next {@code
   * connect} does not read the same card again. A reader that is unplugged counts as empty.
   *
   * @param wait how long to wait; zero looks once
   * @return false if the card is still there
   * @throws IllegalStateException for a card from {@link #wrap}, whose reader is unknown
   */
  public boolean awaitRemoval(Duration wait) throws IOException {
    if (readerName.isEmpty()) {
      throw new IllegalStateException("The reader of a wrapped card is unknown");
    }
    try (ReaderWatch watch = new ReaderWatch(wait)) {
      close();
      return watch.awaitRemoval(readerName);
    }
  }

  void release(boolean reset) throws IOException {
    if (closed.getAndSet(true)) {
      return;
    }
    link.release(reset);
    // A borrowed card gets no reset, and the reader would go on protecting anyone's commands.
    if (pinPad != null && readerName.isEmpty()) {
      try {
        pinPad.end();
      } catch (PcscException e) {
        if (!e.isTemporary()) {
          throw e;
        }
      }
    }
  }

  private void requireOpen() throws IOException {
    if (closed.get()) {
      throw new IOException("The connection to the card is closed");
    }
  }

  /** ISO/IEC 7816-4, 5.4.1: channels 1 to 3 in classes 00 to 1F, and 4 to 19 in 40 to 7F. */
  private static boolean namesLogicalChannel(int cla) {
    return cla < 0x20 ? (cla & 0x03) != 0 : cla >= 0x40 && cla < 0x80;
  }
}
