package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import eid.pace.sim.internal.applet.PaceApplet;
import eid.pace.sim.internal.applet.Personalization;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.spec.ECParameterSpec;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An identity card in memory that answers every APDU as a strict real card would.
 *
 * <pre>{@code
 * SimulatedCard card = SimulatedCard.create();
 * SecureChannel channel = terminal.establish(card::transmit, Password.can(card.can()));
 * }</pre>
 *
 * <p>Cards share no state, and any thread may use one. It is a test tool: it hands out its
 * passwords, and its arithmetic is not constant time.
 */
public final class SimulatedCard {
  private static final int MAX_VALUE_LENGTH = 64;

  private final PaceApplet applet;
  private final Link link;
  private final Map<Integer, CardFile> files;
  private final Set<Integer> references;
  private final int pukReference;
  private final String mrz;

  SimulatedCard(CardDesign design) {
    CardRuntime runtime = new CardRuntime(new Issuer(design), new HostCoprocessor(design.random));
    Link filtered = new Chip(runtime, design.startsInApplication);
    for (UnaryOperator<Link> filter : design.filters) {
      filtered = filter.apply(filtered);
    }
    link = design.reader.apply(design.outerFilter.apply(filtered));
    pukReference = design.pukReference;
    applet = runtime.applet();
    files = design.files;
    references = design.passwords.keySet();
    mrz = design.mrz.lines();
    link.reset();
  }

  /** Returns a new card of {@link Profile#DEFAULT}. */
  public static SimulatedCard create() {
    return builder().build();
  }

  /** Returns a new card of a profile. */
  public static SimulatedCard create(Profile profile) {
    return builder(profile).build();
  }

  /** Returns a builder that starts from {@link Profile#DEFAULT}. */
  public static Builder builder() {
    return builder(Profile.DEFAULT);
  }

  /** Returns a builder that starts from a profile. */
  public static Builder builder(Profile profile) {
    return new Builder(Objects.requireNonNull(profile, "profile"));
  }

  /**
   * Returns a response that ends with a status word, whatever the command, unless a quirk damages
   * it. Bytes that are no APDU get 6700 and end the secure channel.
   *
   * @throws UncheckedIOException only with a quirk of the reader, if it cannot carry the exchange
   */
  public synchronized byte[] transmit(byte[] command) {
    if (command == null || !Apdus.isWellFormed(command)) {
      link.endSession();
      return Apdus.response(0x6700);
    }
    return link.transmit(command);
  }

  /**
   * Does what {@link #transmit} does, and fails as a transport would.
   *
   * @throws IOException only with a quirk of the reader, if it cannot carry the exchange
   */
  public byte[] transceive(byte[] command) throws IOException {
    try {
      return transmit(command);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /**
   * Ends the channel and the selection, as taking the card away does. Passwords and counters stay.
   */
  public synchronized void reset() {
    link.reset();
  }

  /** Returns the card access number. */
  public String can() {
    return password(CardDesign.CAN);
  }

  /** Returns the PIN as it is now, after any change. */
  public String pin() {
    return password(CardDesign.PIN);
  }

  /** Returns the PUK. */
  public String puk() {
    return password(pukReference);
  }

  /** Returns the machine readable zone, with {@code \n} between its lines. */
  public String mrz() {
    return mrz;
  }

  /**
   * Returns the password with a reference other than the MRZ's.
   *
   * @throws IllegalArgumentException if the card has none
   */
  public synchronized String password(int reference) {
    byte[] value = new byte[MAX_VALUE_LENGTH];
    int length = applet.copyPassword(known(reference), value);
    return new String(value, 0, length, StandardCharsets.US_ASCII);
  }

  /** Returns the PIN's retry counter: 3 when fresh, 1 when suspended, 0 when blocked. */
  public synchronized int pinTriesLeft() {
    return applet.triesLeft((byte) CardDesign.PIN);
  }

  /**
   * Returns the retry counter of any PIN.
   *
   * @throws IllegalArgumentException if the card has no such password
   */
  public synchronized int triesLeft(int reference) {
    return applet.triesLeft(known(reference));
  }

  /**
   * Returns the use counter of the PUK (usually reference 4) or of a transport PIN, or -1 for a
   * password that has none.
   *
   * @throws IllegalArgumentException if the card has no such password
   */
  public synchronized int usesLeft(int reference) {
    return reference == CardDesign.MRZ ? -1 : applet.usesLeft(known(reference));
  }

  /**
   * Returns the date by which the card judges certificates. It has no clock: the date starts at
   * 2020-01-01, and moves to the first day of any later certificate that it accepts.
   */
  public synchronized LocalDate date() {
    byte[] digits = new byte[6];
    applet.copyDate(digits);
    return LocalDate.of(
        2000 + 10 * digits[0] + digits[1], 10 * digits[2] + digits[3], 10 * digits[4] + digits[5]);
  }

  /** Returns the data object 7F4C that the open channel was set up with, or no bytes. */
  public synchronized byte[] chat() {
    byte[] contents = new byte[MAX_VALUE_LENGTH];
    int length = applet.copyChat(contents);
    return length == 0 ? new byte[0] : Der.object(0x7F4C, Arrays.copyOf(contents, length));
  }

  /**
   * Returns a copy of a file, from the master file if it is there and else from the application.
   *
   * @throws IllegalArgumentException if the card has no such file
   */
  public byte[] file(int fileId) {
    return files.values().stream()
        .filter(file -> file.id == fileId)
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException(String.format("The card has no file %04X", fileId)))
        .content
        .clone();
  }

  /**
   * Returns a copy of a file in the eMRTD application, such as EF.SOD (011D).
   *
   * @throws IllegalArgumentException if the application has no such file
   */
  public byte[] applicationFile(int fileId) {
    CardFile file = files.get(CardFile.key(fileId, Personalization.EMRTD));
    if (file == null) {
      throw new IllegalArgumentException(String.format("The application has no file %04X", fileId));
    }
    return file.content.clone();
  }

  private byte known(int reference) {
    if (!references.contains(reference)) {
      throw new IllegalArgumentException(
          String.format("The card has no text password with reference %02X", reference));
    }
    return (byte) reference;
  }

  /**
   * Describes a card, and builds any number of independent ones. A value that no card could have
   * gets an {@link IllegalArgumentException} at once.
   */
  public static final class Builder {
    private final Profile profile;
    private final List<Offer> offers = new ArrayList<>();
    private final List<Consumer<CardDesign>> changes = new ArrayList<>();
    private final Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);
    private final Set<Forgery> forgeries = EnumSet.noneOf(Forgery.class);

    private Builder(Profile profile) {
      this.profile = profile;
    }

    /**
     * Offers a suite on a standardized group: ids 0 to 2 for DH, 8 to 18 for ECDH. The suites given
     * replace the profile's, and EF.CardAccess lists them in this order.
     */
    public Builder suite(Mapping mapping, Cipher cipher, int parameterId) {
      offers.add(Offer.standard(mapping, cipher, parameterId));
      return this;
    }

    /**
     * Offers a suite on any curve of prime order with 160 to 521 bits, as explicit parameters in
     * EF.CardAccess. They get no parameter id if the card has no other group, and else one from 32.
     */
    public Builder suite(Mapping mapping, Cipher cipher, ECParameterSpec curve) {
      offers.add(new Offer(mapping, cipher, Domain.of(curve)));
      return this;
    }

    /** Writes standardized groups as explicit parameters too. */
    public Builder explicitParameters() {
      return change(design -> design.explicitParameters = true);
    }

    /** Announces PACE version 1, whose tokens cover the mapped domain parameters. */
    public Builder version1() {
      return change(design -> design.enable(Options.VERSION_1));
    }

    /** Offers BAC too, once the eMRTD application is selected. */
    public Builder bac() {
      return change(design -> design.enable(Options.BAC));
    }

    /**
     * Signs the document under {@link TestCsca}: EF.SOD covers every data group, added ones too,
     * and DG14 repeats EF.CardAccess. An EF.CardSecurity is signed as well.
     */
    public Builder signed() {
      return change(design -> design.signed = true);
    }

    /** Signs the document, and sets its key for Chip Authentication, on a standardized group. */
    public Builder chipAuthentication(Cipher cipher, int parameterId) {
      Objects.requireNonNull(cipher, "cipher");
      Domain group = Domain.standard(parameterId);
      return signed().change(design -> design.proofs.chipAuthentication(cipher, group));
    }

    /**
     * Signs the document, and sets an RSA key for Active Authentication: of 1,024 or 1,536 bits
     * with SHA-1, or of 2,048 bits with SHA-256, whose signature needs extended length.
     */
    public Builder activeAuthenticationRsa(int bits) {
      require(
          bits == 1024 || bits == 1536 || bits == 2048, "The RSA key has 1024, 1536 or 2048 bits");
      return signed().change(design -> design.proofs.activeAuthentication(bits));
    }

    /** Signs the document, and sets a key for Active Authentication with ECDSA and SHA-256. */
    public Builder activeAuthenticationEcdsa(int parameterId) {
      Domain curve = Domain.standard(parameterId);
      require(curve.isCurve(), "ECDSA needs a curve, with an id from 8 to 18");
      return signed().change(design -> design.proofs.activeAuthentication(curve));
    }

    /** Makes a JPEG file the portrait in DG2. */
    public Builder portrait(byte[] jpeg) {
      return put(FaceRecord.dataGroup(jpeg));
    }

    /** Signs the document, and then forges it. Forgeries apply last. */
    public Builder forgery(Forgery forgery) {
      forgeries.add(Objects.requireNonNull(forgery, "forgery"));
      return this;
    }

    /** Adds a quirk. */
    public Builder quirk(Quirk quirk) {
      quirks.add(Objects.requireNonNull(quirk, "quirk"));
      return this;
    }

    /**
     * Adds or replaces a file of less than 16 MiB. EF.CardAccess (011C), EF.CardSecurity (011D),
     * EF.DIR (2F00) and EF.ATR/INFO (2F01) go in the master file, and all others in the eMRTD
     * application, where EF.COM lists the data groups. Ids 0101 to 011E have a short id. Replacing
     * EF.CardAccess does not change the suites that the card runs.
     */
    public Builder file(int fileId, byte[] content) {
      return put(CardFile.of(fileId, content));
    }

    /** Adds a file to the eMRTD application whatever its id, as EF.SOD (011D) needs. */
    public Builder applicationFile(int fileId, byte[] content) {
      return put(CardFile.inApplication(fileId, content));
    }

    /** Adds a file to the application that needs Terminal Authentication: reads get 6982. */
    public Builder lockedFile(int fileId, byte[] content) {
      return put(CardFile.locked(fileId, content));
    }

    /**
     * Adds or replaces a data group, from 1 to 22, of {@link Profile#EID_CARD}. The content is the
     * whole file, right or wrong. The card answers questions from the groups 3, 8 and 18.
     */
    public Builder eidGroup(int number, byte[] content) {
      require(profile == Profile.EID_CARD, "Only the profile eid-card has the eID application");
      return put(CardFile.eidGroup(number, content));
    }

    /** Sets the card access number. */
    public Builder can(String can) {
      return password(CardDesign.CAN, can);
    }

    /**
     * Sets the PIN. A new PIN must be as long as this one, except that five digits make a transport
     * PIN, which opens no file and is replaced by six.
     */
    public Builder pin(String pin) {
      return password(CardDesign.PIN, pin);
    }

    /** Sets the PUK. */
    public Builder puk(String puk) {
      requirePassword(puk);
      return change(design -> design.passwords.put(design.pukReference, puk));
    }

    /** Sets how often the PUK can unblock the PIN, from 0 to 127. It is 10 otherwise. */
    public Builder pukUses(int uses) {
      require(uses >= 0 && uses <= Byte.MAX_VALUE, "The PUK has 0 to 127 uses");
      return change(design -> design.pukUses = uses);
    }

    /**
     * Sets a password of 1 to 64 printable ASCII characters under any one-byte reference but the
     * MRZ's (1). One beyond the CAN, PIN and PUK (2 to 4) opens the application as the CAN does.
     */
    public Builder password(int reference, String value) {
      require(
          reference >= 0 && reference <= 0xFF && reference != CardDesign.MRZ,
          "A password reference is one byte, and 1 is the MRZ's");
      requirePassword(value);
      return change(design -> design.passwords.put(reference, value));
    }

    /**
     * Sets the zone (TD1, TD2 or TD3) for DG1 and for the key, with its check digits as they are.
     */
    public Builder mrz(String zone) {
      Mrz parsed = Mrz.parse(zone);
      return change(design -> design.mrz = parsed);
    }

    /**
     * Sets the CARs that the card returns after a CHAT. They are UTCVCASIM00002 and UTCVCASIM00001
     * otherwise, or on a passport with fingerprints UTCVCAPAS00002 and UTCVCAPAS00001. A card with
     * Terminal Authentication trusts these alone.
     *
     * @param previous null if the card knows only one
     */
    public Builder certificateAuthorities(String current, @Nullable String previous) {
      String form = "[ -~]{8,16}";
      require(
          current.matches(form) && (previous == null || previous.matches(form)),
          "A CAR has 8 to 16 printable ASCII characters");
      return change(
          design -> {
            design.authority = current;
            design.previousAuthority = previous == null ? "" : previous;
          });
    }

    /**
     * Makes the card's nonces and keys repeatable, and so predictable. Without a seed they come
     * from {@link java.security.SecureRandom}.
     */
    public Builder seed(long seed) {
      return change(design -> design.random = new SplittableRandom(seed)::nextBytes);
    }

    /** Returns a new card, powered and ready for a command. */
    public SimulatedCard build() {
      CardDesign design = profile.design();
      if (!offers.isEmpty()) {
        design.offers.clear();
        design.offers.addAll(offers);
      }
      changes.forEach(change -> change.accept(design));
      quirks.forEach(quirk -> QuirkEffects.apply(quirk, design));
      forgeries.forEach(design::forge);
      return new SimulatedCard(design);
    }

    Builder change(Consumer<CardDesign> change) {
      changes.add(change);
      return this;
    }

    private Builder put(CardFile file) {
      return change(design -> design.put(file));
    }

    private static void requirePassword(String value) {
      require(value.matches("[ -~]{1,64}"), "A password has 1 to 64 printable ASCII characters");
    }

    private static void require(boolean condition, String rule) {
      if (!condition) {
        throw new IllegalArgumentException(rule);
      }
    }
  }
}
