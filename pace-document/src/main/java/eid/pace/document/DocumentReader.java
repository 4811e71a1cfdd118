package eid.pace.document;

import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.document.internal.session.ReaderFriend;
import eid.pace.document.internal.session.Reading;
import eid.pace.document.internal.session.Resumption;
import eid.pace.document.internal.session.Settings;
import eid.pace.document.internal.session.Unlocker;
import eid.pace.document.internal.session.WarmUp;
import java.util.Date;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads a passport or identity card, has its chip prove that it is the original, and checks who
 * signed its data.
 *
 * <pre>
 * Document document = new DocumentReader(trust).read(transport, Password.can("123456"));
 * if (document.verdict() == Verdict.GENUINE) welcome(document.mrz().surname());
 * </pre>
 *
 * <p>What a chip withholds, refuses or garbles never earns it a better verdict. Only a failure to
 * open the chip, or a lost link, is an exception. One call spends at most one try of a PIN.
 *
 * <p>Signatures are checked on a short-lived daemon thread while the card is still sending.
 *
 * <p>Thread-safe. Each {@code with} method returns a changed copy. Keep the reader between taps:
 * after a lost link, it and its copies go on where the same document stopped.
 */
public final class DocumentReader {
  private static final int CHALLENGE_LENGTH = 8;
  private static final int LAST_GROUP = 16;
  private static final int MAX_READ_SIZE = 65535;

  static {
    ReaderFriend.install(
        new ReaderFriend() {
          @Override
          protected Settings settingsOf(DocumentReader reader) {
            return reader.settings;
          }

          @Override
          protected DocumentReader unlocking(DocumentReader reader, Unlocker unlocker) {
            return reader.with(
                next -> {
                  next.unlocker = unlocker;
                  // Fingerprints must not pass to a reader that has no right to them.
                  next.resumption = new Resumption();
                });
          }
        });
  }

  /** Follows a read. */
  public interface Progress {
    /** Called on the reading thread, with a number that rises from 0 to 100. */
    void progress(int percent);
  }

  /** Stops a read. */
  public interface Cancellation {
    /** Asked on the reading thread, between commands. */
    boolean isCancelled();
  }

  private interface Change {
    void applyTo(Settings next);
  }

  private final TrustStore trust;
  private final Settings settings;

  /** A reader of the holder's data and portrait, from chips that offer PACE. */
  public DocumentReader(TrustStore trust) {
    this(given(trust, "the trust store"), new Settings());
  }

  private DocumentReader(TrustStore trust, Settings settings) {
    this.trust = trust;
    this.settings = settings;
  }

  /**
   * Opens the chip and reads it. The transport stays open.
   *
   * <p>With a CAN or an MRZ, a refusal that ends the channel leads to a new one. With a PIN it does
   * not, and what is then missing makes the verdict {@link Verdict#INCOMPLETE}.
   *
   * @throws eid.pace.LinkLostException if the card has slipped; call again when it is back
   * @throws PaceException a subclass for each other cause, such as a wrong password
   * @throws java.util.concurrent.CancellationException if it is cancelled, or the thread is
   *     interrupted
   */
  public Document read(CardTransport transport, Password password) throws PaceException {
    TapVerifier verifier = new TapVerifier(trust, settings.time);
    return verifier.document(
        Reading.of(
            settings,
            given(transport, "the transport"),
            given(password, "the password"),
            verifier));
  }

  /**
   * Reads through a channel that is fresh from its handshake, such as that of a reader with a PIN
   * pad, and closes it. If the chip ends the channel, no other is opened.
   */
  public Document read(SecureChannel channel) throws PaceException {
    TapVerifier verifier = new TapVerifier(trust, settings.time);
    return verifier.document(Reading.of(settings, given(channel, "the channel"), verifier));
  }

  /**
   * Does now, on this thread, the work that needs no card: it makes the keys of the next handshake,
   * and in a new JVM it loads the code. Call it before each tap, while the holder types or looks
   * for the card.
   */
  public void prepare() {
    WarmUp.runOnce();
    settings.terminal.prepare();
  }

  /** Wipes what was kept for the next tap. Call it when the holder has given up. */
  public void forget() {
    settings.resumption.forget();
  }

  /**
   * Reads these data groups, where the document has them, in place of DG2 alone. DG1 and the chip's
   * keys are always read. DG3 and DG4 are usually locked, which does not count against the chip.
   *
   * @param numbers 1 to 16; none reads no portrait, which saves most of the time
   */
  public DocumentReader withDataGroups(int... numbers) {
    Set<Integer> groups = new TreeSet<>();
    for (int number : given(numbers, "the list of data groups")) {
      require(number >= 1 && number <= LAST_GROUP, "there is no data group " + number);
      groups.add(number);
    }
    return with(next -> next.dataGroups = groups);
  }

  /** Whether to read EF.COM and EF.DIR for {@link Document#chipInfo}. No verdict needs them. */
  public DocumentReader withChipInfo(boolean wanted) {
    return with(next -> next.chipInfo = wanted);
  }

  /**
   * The options of each handshake, such as {@link PaceOptions#withBacAllowed}. Among the suites
   * that they accept, Chip Authentication Mapping comes first.
   */
  public DocumentReader withOptions(PaceOptions options) {
    return with(next -> next.options = given(options, "the options"));
  }

  /** Whether to read a chip that has no access control. Anyone nearby can then listen in. */
  public DocumentReader withUnprotectedAllowed(boolean allowed) {
    return with(next -> next.unprotectedAllowed = allowed);
  }

  /** Uses this terminal: one that has an executor, say, or has prepared its keys. */
  public DocumentReader withTerminal(PaceTerminal terminal) {
    return with(next -> next.terminal = given(terminal, "the terminal"));
  }

  /** Whether commands may have extended length, which reads a portrait in a few. They may. */
  public DocumentReader withExtendedLength(boolean allowed) {
    return with(next -> next.extendedLength = allowed);
  }

  /** Starts with reads of this many bytes, 1 to 65,535, and does not ask the chip. */
  public DocumentReader withReadSize(int bytes) {
    require(bytes >= 1 && bytes <= MAX_READ_SIZE, "the read size must be 1 to " + MAX_READ_SIZE);
    return with(next -> next.readSize = bytes);
  }

  /**
   * Has the chip sign these 8 bytes from {@link ServerVerifier#newChallenge}, if it has Active
   * Authentication, whatever other proof it gives. Use the copy for one document only: whoever has
   * recorded the answer to a challenge can repeat it.
   */
  public DocumentReader withChallenge(byte[] challenge) {
    byte[] copy = given(challenge, "the challenge").clone();
    require(copy.length == CHALLENGE_LENGTH, "a challenge has 8 bytes, not " + copy.length);
    return with(next -> next.challenge = copy);
  }

  /** Judges certificates as at this time, and not at the time of each read. */
  public DocumentReader withTime(Date time) {
    Date copy = new Date(given(time, "the time").getTime());
    return with(next -> next.time = copy);
  }

  /** Reports progress over the whole document. */
  public DocumentReader withProgress(Progress progress) {
    return with(next -> next.progress = given(progress, "the progress listener"));
  }

  /** Stops between commands once this says so, except within a handshake that counts tries. */
  public DocumentReader withCancellation(Cancellation cancellation) {
    return with(next -> next.cancellation = given(cancellation, "the cancellation"));
  }

  /** How long the data of a broken read serves the next tap: a minute, or with 0 not at all. */
  public DocumentReader withResumeWindow(long duration, TimeUnit unit) {
    require(duration >= 0, "the window is negative");
    return with(next -> next.resumeMillis = given(unit, "the unit").toMillis(duration));
  }

  private DocumentReader with(Change change) {
    Settings next = settings.copy();
    change.applyTo(next);
    return new DocumentReader(trust, next);
  }

  private static <T> T given(@Nullable T value, String name) {
    if (value == null) {
      throw new IllegalArgumentException(name + " is null");
    }
    return value;
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
