package eid.pace;

import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.internal.handshake.NotAuthenticException;
import eid.pace.internal.handshake.PaceRun;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.securityinfo.CardSecurityParser;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.provider.DomainParameters;

/** Moves the commands of one {@link PaceRun} over a link, and judges the status words. */
final class PaceHandshake {
  private static final Step[] STEPS = {
    Step.ENCRYPTED_NONCE, Step.MAP_NONCE, Step.KEY_AGREEMENT, Step.MUTUAL_AUTHENTICATION
  };

  private final Link link;
  private final Password password;
  private final PaceOptions options;
  private final BackgroundExecutor executor;
  private final HandshakeResult result = new HandshakeResult();
  private boolean onLastTry;

  /** The executor may be null. */
  PaceHandshake(
      Link link,
      Password password,
      PaceOptions options,
      CardAccess cardAccess,
      BackgroundExecutor executor)
      throws PaceException {
    this.link = link;
    this.password = password;
    this.options = options;
    this.executor = executor;
    result.cardAccess = cardAccess;
    result.suite =
        cardAccess.preferredSuite(
            options, Math.min(link.maxCommandData(), link.maxResponseData(true)));
  }

  /** MSE:Set AT alone, whose status tells the state of the password. */
  static Response setTemplate(Link link, Suite suite, int reference, byte[] chat)
      throws PaceException {
    return link.exchangeFirst(
        Step.SET_AT, PaceRun.setAuthenticationTemplate(suite.info, reference, chat));
  }

  SecureChannel run(Algorithms algorithms, EphemeralKeys keys, byte[] encodedPassword)
      throws PaceException {
    options.report(Step.SET_AT);
    CipherSuite cipherSuite = new CipherSuite(algorithms.symmetric(), result.suite.info.cipher);
    PaceRun run = start(cipherSuite, keys, encodedPassword);
    try {
      authenticate(run);
      // The last answer came under the old keys, if there were any. The card has now dropped them.
      link.close();
      return channel(run);
    } finally {
      run.wipe();
    }
  }

  private PaceRun start(CipherSuite cipherSuite, EphemeralKeys keys, byte[] encodedPassword) {
    Suite suite = result.suite;
    DomainParameters group = suite.domainParameters();
    byte[] terminalNonce =
        suite.isIntegratedMapping() ? keys.randomBytes(cipherSuite.keyLength()) : null;
    KeyAgreement agreement =
        terminalNonce == null ? keys.forGenericMapping(group) : keys.forIntegratedMapping(group);
    byte[] passwordKey = cipherSuite.passwordKey(encodedPassword);
    return new PaceRun(suite.info, group, cipherSuite, agreement, passwordKey, terminalNonce);
  }

  private void authenticate(PaceRun run) throws PaceException {
    Command command = run.firstCommand();
    for (int i = 0; command != null; i++) {
      try {
        command = advance(run, STEPS[i], command);
      } catch (PaceException e) {
        if (STEPS[i] == Step.MUTUAL_AUTHENTICATION && password.hasRetryCounter()) {
          e.noteTokenSent();
        }
        throw e;
      }
    }
  }

  private Command advance(PaceRun run, Step step, Command command) throws PaceException {
    Overlap overlap = executor == null ? null : Overlap.start(executor, run);
    Response response;
    try {
      // The first wait for the card covers MSE:Set AT too.
      if (step == Step.ENCRYPTED_NONCE) {
        selectPassword();
      }
      options.report(step);
      response = link.exchange(step, command);
    } finally {
      if (overlap != null) {
        overlap.finish();
      }
    }
    if (!response.isOk()) {
      throw Failures.inHandshake(step, response, password, onLastTry);
    }
    try {
      return run.next(response.data);
    } catch (BadDataException e) {
      throw Failures.malformed(step, response.status, e.getMessage());
    } catch (NotAuthenticException e) {
      throw Failures.notAuthentic(step, e.getMessage());
    }
  }

  /** A card may warn of its PIN's last try even when the CAN, which resumes it, is selected. */
  private void selectPassword() throws PaceException {
    Response response = setTemplate(link, result.suite, password.reference(), options.chat);
    onLastTry = response.triesLeft() == 1 && password.hasRetryCounter();
    boolean usable = response.isOk() || response.triesLeft() > 0;
    if (!usable || (onLastTry && !options.lastTryAllowed)) {
      throw Failures.inHandshake(Step.SET_AT, response, password, onLastTry);
    }
  }

  private SecureChannel channel(PaceRun run) throws PaceException {
    ProtectedLink session = new ProtectedLink(link.plain(), run.takeSession());
    boolean complete = false;
    try {
      result.idPicc = run.idPicc();
      result.currentCar = run.currentCar();
      result.previousCar = run.previousCar();
      if (result.suite.isChipAuthenticationMapping()) {
        result.chipAuthentication = authenticateChip(run, session);
      }
      complete = true;
      return new SecureChannel(session, result);
    } finally {
      if (!complete) {
        session.close();
      }
    }
  }

  private ChipAuthentication authenticateChip(PaceRun run, Link session) throws PaceException {
    Step step = Step.CHIP_AUTHENTICATION;
    options.report(step);
    MasterFileSearch search = MasterFileSearch.forCardSecurity(session);
    byte[] file = search.read();
    if (file == null) {
      throw Failures.refused(step, search.status(), "to read EF.CardSecurity");
    }
    try {
      byte[][] keys =
          CardSecurityParser.chipKeys(
              file, result.suite.domainParameters(), result.suite.parameterId());
      return new ChipAuthentication(file, run.authenticatedKey(keys));
    } catch (BadDataException e) {
      throw Failures.malformed(step, search.status(), e.getMessage());
    } catch (NotAuthenticException e) {
      throw Failures.notAuthentic(step, e.getMessage());
    }
  }
}
