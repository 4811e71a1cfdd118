package eid.pace.internal.friend;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.ChipAuthentication;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.RandomSource;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.SuiteFilter;
import eid.pace.internal.agreement.EphemeralKey;
import eid.pace.internal.handshake.ChipAuthenticationRun;
import eid.pace.internal.link.CardFault;
import eid.pace.provider.DomainParameters;

/**
 * What the core offers to its friends beyond its API. docs/architecture.md names the friends. It
 * may change in any release.
 */
public abstract class Core {
  // What a command may have done to the card, although its call failed.
  public static final int NO_EFFECT = 0;
  public static final int TRY_SPENT = 1;
  public static final int PIN_CHANGED = 2;
  public static final int PUK_USE_SPENT = 3;

  private static Core instance;

  /**
   * The core uses no reflection, so a class of the API hands the implementation in as it is
   * initialized. That is {@link PinManager}, since a plain handshake does not load it.
   */
  public static Core get() {
    return Door.CORE;
  }

  protected static void install(Core core) {
    instance = core;
  }

  /** As {@link PaceTerminal#establish}, but leaves the chip's proof to {@link #checkMapping}. */
  public abstract SecureChannel establishUnchecked(
      PaceTerminal terminal, CardTransport transport, Password password, PaceOptions options)
      throws PaceException;

  /** After Chip Authentication Mapping: checks the chip's proof, and leaves the channel open. */
  public abstract ChipAuthentication checkMapping(SecureChannel channel, byte[] cardSecurity)
      throws PaceException;

  /**
   * A channel whose commands leave the host as they are: the reader protects them, or the chip has
   * no access control. All but the transport may be null. A channel as the transport is replaced.
   */
  public abstract SecureChannel unprotected(
      CardTransport transport,
      CardAccess cardAccess,
      byte[] idPicc,
      byte[] currentCar,
      byte[] previousCar);

  /** The caller's filter, or null. */
  public abstract SuiteFilter suiteFilterOf(PaceOptions options);

  /** The EF.CardAccess that the caller has supplied, or null. */
  public abstract CardAccess cardAccessOf(PaceOptions options);

  /** Tells the caller's listener of a step that a friend takes in the core's place. */
  public abstract void report(PaceOptions options, Step step);

  /** Sends SELECT, so that {@link SecureChannel#readPiece} does not try the file's short id. */
  public abstract void selectFile(SecureChannel channel, int fileId) throws PaceException;

  /** The most plain data in the answer to a command without extended length. */
  public abstract int shortResponseData(SecureChannel channel);

  /** Comp of the terminal's ephemeral PACE key, or null if the host ran no PACE. */
  public abstract byte[] terminalPaceKey(SecureChannel channel);

  /** The known group that an AlgorithmIdentifier names or spells out, or null. */
  public abstract DomainParameters identifyGroup(byte[] algorithmIdentifier);

  /** The first phase of Chip Authentication. */
  public abstract EphemeralKey newEphemeralKey(PaceTerminal terminal, DomainParameters group);

  /** Comp of a public key, which Terminal Authentication signs. */
  public abstract byte[] compress(boolean ellipticCurve, byte[] publicKey);

  /**
   * Uses the key up, and sends nothing.
   *
   * @param cipher the last arc of the protocol's OID, 1 to 4
   * @throws eid.pace.MalformedResponseException if the chip's key is no element of the group
   */
  public abstract ChipAuthenticationRun newChipAuthentication(
      PaceTerminal terminal,
      EphemeralKey key,
      int version,
      int cipher,
      byte[] keyId,
      byte[] chipPublicKey)
      throws PaceException;

  /**
   * The second phase. It closes the channel and returns its successor, which keeps what PACE has
   * learned. Only a refusal leaves the channel open.
   */
  public abstract SecureChannel authenticateChip(SecureChannel channel, ChipAuthenticationRun run)
      throws PaceException;

  /** The second phase of version 2 on a server, whose client has sent the commands. */
  public abstract SecureChannel finishChipAuthentication(
      ChipAuthenticationRun run, byte[] nonce, byte[] token, CardTransport relay)
      throws PaceException;

  /** The public exception for a fault. */
  public abstract PaceException failure(Step step, CardFault fault);

  /**
   * A password without a secret, whose handshake the device runs.
   *
   * @param kind its name in messages: CAN, PIN or PUK if it is one
   */
  public abstract Password enteredOn(PasswordEntry device, int reference, String kind);

  public abstract boolean allowsLastTry(PaceOptions options);

  /** Empty if there is none, as are the two below. */
  public abstract byte[] chatOf(PaceOptions options);

  public abstract byte[] descriptionOf(PaceOptions options);

  public abstract byte[] descriptionHashOf(PaceOptions options);

  /**
   * Adds the certificate description that a reader with a display shows.
   *
   * @param hash the encoded OID of the hash that binds it to the certificate; empty for SHA-256
   */
  public abstract PaceOptions withDescription(PaceOptions options, byte[] description, byte[] hash);

  /** The status with which the card answers MSE:Set AT for this password. It spends no try. */
  public abstract int passwordState(CardTransport transport, CardAccess cardAccess, int reference)
      throws PaceException;

  /** Whether the card takes a PIN's last try only after the CAN. */
  public abstract boolean followsGermanPinRules(CardAccess cardAccess);

  /** What a status other than 9000 means in this step of a PACE that a reader ran. */
  public abstract PaceException passwordFailure(
      Step step, int status, Password password, boolean onLastTry);

  /** A failure of the reader, for which no subclass fits. */
  public abstract PaceException readerFailure(Step step, String problem);

  /** A {@link eid.pace.PasswordNotEnteredException}. */
  public abstract PaceException notEntered(Step step, String problem, boolean cancelled);

  /** Whatever was thrown, as an exception that warns of one of the effects above. */
  public abstract PaceException afterEffect(Step step, Throwable thrown, int effect);

  /** A {@link eid.pace.CardNotAuthenticException}. */
  public abstract PaceException notAuthentic(Step step, String problem);

  private static final class Door implements RandomSource {
    static final Core CORE = open();

    private static Core open() {
      new PinManager(new PaceTerminal(new Door()));
      return instance;
    }

    public void nextBytes(byte[] out) {
      throw new RuntimeException("this terminal runs no handshake");
    }
  }
}
