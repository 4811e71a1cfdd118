package eid.pace;

import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.internal.friend.Core;
import eid.pace.internal.handshake.NotAuthenticException;
import eid.pace.internal.handshake.PaceRun;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** Moves the commands of one {@link PaceRun} over a link, and judges the status words. */
final class PaceHandshake {
  private static final Step[] STEPS = {
    Step.ENCRYPTED_NONCE, Step.MAP_NONCE, Step.KEY_AGREEMENT, Step.MUTUAL_AUTHENTICATION
  };

  private final Conversation card;
  private final Password password;
  private final PaceOptions options;
  private final BackgroundExecutor executor;
  private final HandshakeResult result = new HandshakeResult();
  private boolean onLastTry;

  /** The latest step whose command has left, once the card may have counted a try; else null. */
  private Step tryAtStake;

  /** The executor may be null. */
  PaceHandshake(
      Conversation card,
      Password password,
      PaceOptions options,
      CardAccess cardAccess,
      BackgroundExecutor executor)
      throws PaceException {
    this.card = card;
    this.password = password;
    this.options = options;
    this.executor = executor;
    result.cardAccess = cardAccess;
    result.suite = cardAccess.preferredSuite(options, card.link.limits.bothWays());
  }

  /** MSE:Set AT alone, whose status tells the state of the password. */
  static Response setTemplate(Conversation card, Suite suite, int reference, byte[] chat)
      throws PaceException {
    Response response =
        card.sendFirst(Step.SET_AT, PaceRun.setAuthenticationTemplate(suite.info, reference, chat));
    // It asked for no data. This may be the answer to another command, so its status says nothing.
    if (response.data.length > 0) {
      throw Failures.malformed(Step.SET_AT, response.status, "it carries data, and none belong");
    }
    return response;
  }

  SecureChannel run(Algorithms algorithms, EphemeralKeys keys, byte[] encodedPassword)
      throws PaceException {
    options.report(Step.SET_AT);
    CipherSuite cipherSuite = new CipherSuite(algorithms.symmetric(), result.suite.info.cipher);
    PaceRun run = start(cipherSuite, keys, encodedPassword);
    try {
      authenticate(run);
      return channel(run, algorithms);
    } finally {
      run.wipe();
    }
  }

  private PaceRun start(CipherSuite cipherSuite, EphemeralKeys keys, byte[] encodedPassword) {
    Suite suite = result.suite;
    DomainParameters group = suite.domainParameters();
    byte[] terminalNonce =
        suite.isIntegratedMapping() ? keys.randomBytes(cipherSuite.keyLength()) : null;
    byte[] passwordKey = cipherSuite.passwordKey(encodedPassword);
    KeyAgreement agreement = null;
    try {
      agreement =
          terminalNonce == null ? keys.forGenericMapping(group) : keys.forIntegratedMapping(group);
    } finally {
      if (agreement == null) {
        Bytes.wipe(passwordKey);
      }
    }
    return new PaceRun(suite.info, group, cipherSuite, agreement, passwordKey, terminalNonce);
  }

  private void authenticate(PaceRun run) throws PaceException {
    Command command = run.firstCommand();
    try {
      for (int i = 0; command != null; i++) {
        command = advance(run, STEPS[i], command);
      }
    } catch (PaceException e) {
      throw tryAtStake == null ? e : e.withEffect(Core.TRY_SPENT);
    } catch (RuntimeException e) {
      warnIfTryAtStake(e);
      throw e;
    } catch (Error e) {
      warnIfTryAtStake(e);
      throw e;
    }
  }

  private void warnIfTryAtStake(Throwable unchecked) throws PaceException {
    if (tryAtStake != null) {
      throw Failures.afterEffect(tryAtStake, unchecked, Core.TRY_SPENT);
    }
  }

  /** Finnish cards take the try in the first step, and give it back on success. */
  private boolean mayCountTry(Step step) {
    return password.hasRetryCounter()
        && (step == Step.MUTUAL_AUTHENTICATION || !result.cardAccess.followsGermanPinRules());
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
      if (mayCountTry(step)) {
        tryAtStake = step;
      }
      response = card.send(step, command);
    } finally {
      if (overlap != null) {
        overlap.finish();
      }
    }
    if (!response.isOk()) {
      if (step == Step.ENCRYPTED_NONCE && response.declinesUnchanged()) {
        tryAtStake = null;
      }
      throw PasswordFailures.inHandshake(
          step, response, password.reference(), password.kind(), onLastTry);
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
    Response response = setTemplate(card, result.suite, password.reference(), options.chat);
    onLastTry = response.triesLeft() == 1 && password.hasRetryCounter();
    boolean usable = response.isOk() || response.triesLeft() > 0;
    if (!usable || (onLastTry && !options.lastTryAllowed)) {
      throw PasswordFailures.inHandshake(
          Step.SET_AT, response, password.reference(), password.kind(), onLastTry);
    }
  }

  private SecureChannel channel(PaceRun run, Algorithms algorithms) {
    result.algorithms = algorithms;
    result.idPicc = run.idPicc();
    result.terminalKey = run.terminalKey();
    result.currentCar = run.currentCar();
    result.previousCar = run.previousCar();
    result.mappingProof = run.mappingProof();
    // The last answer came under the old keys, if there were any. The card has now dropped them.
    return new SecureChannel(card.successor(run.takeSession()), result);
  }
}
