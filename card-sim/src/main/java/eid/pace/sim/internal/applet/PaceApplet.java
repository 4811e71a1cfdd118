package eid.pace.sim.internal.applet;

import javacard.framework.AID;
import javacard.framework.APDU;
import javacard.framework.Applet;
import javacard.framework.ISOException;
import javacard.framework.JCSystem;
import javacard.framework.Shareable;
import javacardx.apdu.ExtendedLength;

/** An identity card: takes commands in, and hands each to the protocol that it belongs to. */
public final class PaceApplet extends Applet implements ExtendedLength {
  private static final byte MANAGE_SECURITY_ENVIRONMENT = 0x22;
  private static final byte VERIFY = 0x20;
  private static final byte PERFORM_SECURITY_OPERATION = 0x2A;
  private static final byte RESET_RETRY_COUNTER = 0x2C;
  private static final byte EXTERNAL_AUTHENTICATE = (byte) 0x82;
  private static final byte GET_CHALLENGE = (byte) 0x84;
  private static final byte GENERAL_AUTHENTICATE = (byte) 0x86;
  private static final byte INTERNAL_AUTHENTICATE = (byte) 0x88;
  private static final byte SELECT = (byte) 0xA4;
  private static final byte READ_BINARY = (byte) 0xB0;
  private static final byte READ_BINARY_ODD = (byte) 0xB1;
  private static final short SET_AT_FOR_CHIP = 0x41A4;
  private static final short SET_KAT = 0x41A6;
  private static final short SET_AT_FOR_TERMINAL = (short) 0x81A4;
  private static final short SET_DST = (short) 0x81B6;

  private final Exchange exchange = new Exchange();
  private final Symmetric crypto = new Symmetric();
  private final Session session = new Session();

  /** The session that a handshake builds. It takes over after the handshake's last response. */
  private final Session nextSession = new Session();

  private final SecureMessaging messaging = new SecureMessaging(crypto, session);
  private final Options options;
  private final Passwords passwords;
  private final Handshake handshake;
  private final BasicAccessControl bac;
  private final FileSystem files;
  private final ReadBinary reader;
  private final StaticKeys staticKeys;
  private final ChipAuthentication chipAuthentication;
  private final KeyRing trusted;
  private final Questions questions;
  private final TerminalAuthentication terminalAuthentication;
  private final RestrictedIdentification identification;

  /** Null if the card has no key for it. */
  private final ActiveAuthentication activeAuthentication;

  private PaceApplet(Personalization issuer, Coprocessor coprocessor) {
    options = new Options(Memory.load(issuer, Personalization.CARD, (short) 0, (short) 0));
    files = new FileSystem(issuer, options, session);
    passwords = new Passwords(issuer, options, session, files);
    Group[] groups = Group.loadAll(issuer, coprocessor);
    Selection selection = new Selection(issuer, groups, passwords, options);
    KeyExchange keys = new KeyExchange(coprocessor, crypto, options);
    trusted = new KeyRing(issuer, files);
    questions = new Questions(files, session.standing);
    terminalAuthentication =
        new TerminalAuthentication(coprocessor, trusted, questions, session, options);
    identification = new RestrictedIdentification(crypto, trusted, session.standing);
    handshake = new Handshake(trusted, selection, keys, options, session, nextSession);
    bac =
        new BasicAccessControl(
            issuer, coprocessor, crypto, passwords.find(Password.MRZ), nextSession);
    reader = new ReadBinary(files, options);
    staticKeys = new StaticKeys(issuer, groups, options);
    chipAuthentication =
        new ChipAuthentication(
            coprocessor,
            staticKeys,
            crypto,
            options,
            passwords.find(Password.MRZ),
            session,
            nextSession);
    activeAuthentication =
        issuer.rows(Personalization.SIGNING_KEY) == 0
            ? null
            : new ActiveAuthentication(issuer, groups, coprocessor, crypto);
  }

  /**
   * Installs the applet. The parameters are the AID under which the platform shares its services.
   */
  public static void install(byte[] parameters, short offset, byte length) {
    AID platform = new AID(parameters, offset, length);
    Shareable issuer =
        JCSystem.getAppletShareableInterfaceObject(platform, Personalization.SERVICE);
    Shareable coprocessor =
        JCSystem.getAppletShareableInterfaceObject(platform, Coprocessor.SERVICE);
    new PaceApplet((Personalization) issuer, (Coprocessor) coprocessor).register();
  }

  @Override
  public boolean select() {
    endSession();
    return true;
  }

  @Override
  public void process(APDU apdu) {
    if (selectingApplet()) {
      return;
    }
    receive(apdu);
    try {
      dispatch();
    } catch (ISOException refusal) {
      exchange.respond((short) 0, refusal.getReason());
    }
    if (exchange.isProtected()) {
      messaging.wrap(exchange);
    }
    if (nextSession.isOpen()) {
      session.takeOver(nextSession);
    }
    exchange.send(apdu);
  }

  /** Returns a password's retry counter. No command reaches this; it is for the test bench. */
  public byte triesLeft(byte reference) {
    return passwords.find(reference).triesLeft();
  }

  /** Returns a password's use counter. No command reaches this; it is for the test bench. */
  public byte usesLeft(byte reference) {
    return passwords.find(reference).usesLeft();
  }

  /** Copies a password and returns its length. No command reaches this. */
  public short copyPassword(byte reference, byte[] out) {
    Password password = passwords.find(reference);
    Memory.copy(password.value, out, password.length());
    return password.length();
  }

  /**
   * Copies the contents of the session's CHAT and returns their length. No command reaches this.
   */
  public short copyChat(byte[] out) {
    return session.copyChat(out);
  }

  /** Copies the six digits of the card's date. No command reaches this. */
  public void copyDate(byte[] out) {
    Memory.copy(trusted.date, out, CertifiedKey.DATE_LENGTH);
  }

  /** Takes a command in. A plain one, or any fault in a protected one, ends the session. */
  private void receive(APDU apdu) {
    try {
      exchange.receive(apdu);
      Status.require(exchange.hasKnownClass() || isQuestion(), Status.UNKNOWN_CLASS);
      if (exchange.isProtected()) {
        messaging.unwrap(exchange);
      } else if (session.isOpen()) {
        endSession();
      }
    } catch (ISOException fault) {
      short status = fault.getReason();
      endSession();
      ISOException.throwIt(status);
    }
  }

  /** VERIFY is the one command with a class of its own, and only the eID application has it. */
  private boolean isQuestion() {
    return options.get(Options.TERMINAL_TYPE) == Options.AUTHENTICATION_TERMINAL
        && exchange.hasProprietaryClass()
        && exchange.instruction() == VERIFY;
  }

  private void dispatch() {
    StaticKey chosen = staticKeys.takeChosen();
    if (exchange.instruction() == GENERAL_AUTHENTICATE) {
      generalAuthenticate(chosen);
      return;
    }
    if (handshake.isInsideChain()) {
      handshake.abort();
    }
    Status.require(!exchange.isChained(), Status.CHAINING_NOT_SUPPORTED);
    switch (exchange.instruction()) {
      case SELECT:
        files.select(exchange);
        break;
      case READ_BINARY:
        reader.readEven(exchange);
        break;
      case READ_BINARY_ODD:
        reader.readOdd(exchange);
        break;
      case MANAGE_SECURITY_ENVIRONMENT:
        manageSecurityEnvironment();
        break;
      case INTERNAL_AUTHENTICATE:
        internalAuthenticate();
        break;
      case RESET_RETRY_COUNTER:
        passwords.resetRetryCounter(exchange);
        break;
      case GET_CHALLENGE:
        getChallenge();
        break;
      case EXTERNAL_AUTHENTICATE:
        externalAuthenticate();
        break;
      case PERFORM_SECURITY_OPERATION:
        Status.require(authenticatesTerminals(), Status.UNKNOWN_INSTRUCTION);
        terminalAuthentication.verifyCertificate(exchange);
        break;
      case VERIFY:
        Status.require(isQuestion(), Status.UNKNOWN_INSTRUCTION);
        questions.verify(exchange);
        break;
      default:
        ISOException.throwIt(Status.UNKNOWN_INSTRUCTION);
    }
  }

  private void generalAuthenticate(StaticKey chosen) {
    if (chosen == null) {
      handshake.generalAuthenticate(exchange);
    } else if (chosen.identifies()) {
      identification.generalAuthenticate(chosen, exchange);
    } else {
      chipAuthentication.generalAuthenticate(chosen, exchange);
    }
  }

  private void manageSecurityEnvironment() {
    handshake.abort();
    if (exchange.p1p2() == SET_KAT && !staticKeys.isEmpty()) {
      chipAuthentication.setKeyAgreementTemplate(exchange);
    } else if (exchange.p1p2() == SET_AT_FOR_CHIP && !staticKeys.isEmpty()) {
      StaticKey key = staticKeys.named(exchange);
      if (key.identifies()) {
        identification.requireUsable(key);
      } else {
        chipAuthentication.requireUsable(key);
      }
      staticKeys.choose(key);
    } else if (exchange.p1p2() == SET_DST && authenticatesTerminals()) {
      terminalAuthentication.chooseIssuer(exchange);
    } else if (exchange.p1p2() == SET_AT_FOR_TERMINAL && authenticatesTerminals()) {
      terminalAuthentication.nameTerminal(exchange);
    } else {
      handshake.setAuthenticationTemplate(exchange);
    }
  }

  private void internalAuthenticate() {
    Status.require(activeAuthentication != null, Status.UNKNOWN_INSTRUCTION);
    Status.require(!options.has(Options.REFUSES_PROOFS), Status.WRONG_DATA);
    Status.require(files.isIn(Personalization.EMRTD), Status.CONDITIONS_NOT_SATISFIED);
    Status.require(files.mayRead(Personalization.ACCESS_HOLDER), Status.ACCESS_DENIED);
    activeAuthentication.internalAuthenticate(exchange);
  }

  private boolean authenticatesTerminals() {
    return options.has(Options.TERMINAL_TYPE);
  }

  private void getChallenge() {
    if (authenticatesTerminals() && session.isOpen()) {
      terminalAuthentication.getChallenge(exchange);
    } else {
      beginBacCommand();
      bac.getChallenge(exchange);
    }
  }

  private void externalAuthenticate() {
    if (authenticatesTerminals() && session.isOpen()) {
      terminalAuthentication.externalAuthenticate(exchange);
    } else {
      beginBacCommand();
      bac.externalAuthenticate(exchange);
    }
  }

  private void beginBacCommand() {
    Status.require(options.has(Options.BAC), Status.UNKNOWN_INSTRUCTION);
    Status.require(
        files.isIn(Personalization.EMRTD) && !session.isOpen(), Status.CONDITIONS_NOT_SATISFIED);
    handshake.abort();
  }

  private void endSession() {
    session.end();
    handshake.abort();
    staticKeys.choose(null);
    crypto.wipe();
  }
}
