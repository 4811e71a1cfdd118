package eid.pace;

import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.EphemeralKey;
import eid.pace.internal.agreement.GroupKey;
import eid.pace.internal.agreement.Keys;
import eid.pace.internal.file.FileSystem;
import eid.pace.internal.friend.Core;
import eid.pace.internal.friend.PasswordEntry;
import eid.pace.internal.handshake.ChipAuthenticationRun;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.link.LinkStack;
import eid.pace.internal.securityinfo.KnownGroups;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** The friends' way to this package's inside. */
final class CoreForFriends extends Core {
  static void install() {
    install(new CoreForFriends());
  }

  public SecureChannel establishUnchecked(
      PaceTerminal terminal, CardTransport transport, Password password, PaceOptions options)
      throws PaceException {
    return terminal.establish(transport, password, options, false);
  }

  public ChipAuthentication checkMapping(SecureChannel channel, byte[] cardSecurity)
      throws PaceException {
    return MappingCheck.check(channel.result, cardSecurity);
  }

  public SecureChannel unprotected(
      CardTransport transport,
      CardAccess cardAccess,
      byte[] idPicc,
      byte[] currentCar,
      byte[] previousCar) {
    HandshakeResult result = new HandshakeResult();
    result.cardAccess = cardAccess;
    result.idPicc = Bytes.copy(idPicc);
    result.currentCar = Bytes.copy(currentCar);
    result.previousCar = Bytes.copy(previousCar);
    // A reader's handshake selects files of its own.
    LinkStack link = Conversation.over(transport).link.successor(null);
    return new SecureChannel(new Conversation(link, new FileSystem(link)), result);
  }

  public SuiteFilter suiteFilterOf(PaceOptions options) {
    return options.suiteFilter;
  }

  public CardAccess cardAccessOf(PaceOptions options) {
    return options.cardAccess;
  }

  public void report(PaceOptions options, Step step) {
    options.report(step);
  }

  public void selectFile(SecureChannel channel, int fileId) throws PaceException {
    ChannelJobs.selectFile(channel.card, fileId);
  }

  public int shortResponseData(SecureChannel channel) {
    return channel.card.link.limits.shortResponseData;
  }

  public byte[] terminalPaceKey(SecureChannel channel) {
    byte[] key = channel.result.terminalKey;
    return key == null ? null : compress(channel.suite().isEllipticCurve(), key);
  }

  public DomainParameters identifyGroup(byte[] algorithmIdentifier) {
    try {
      return KnownGroups.identify(
          Tlv.only(Tlv.SEQUENCE, algorithmIdentifier), new DomainParameters[0]);
    } catch (BadDataException malformed) {
      return null;
    }
  }

  public EphemeralKey newEphemeralKey(PaceTerminal terminal, DomainParameters group) {
    return new GroupKey(terminal.algorithms.newMultiplier(group), terminal.keys);
  }

  public byte[] compress(boolean ellipticCurve, byte[] publicKey) {
    return Keys.compress(
        new CipherSuite(Algorithms.defaults().symmetric(), CipherSuite.TRIPLE_DES),
        ellipticCurve,
        publicKey);
  }

  public ChipAuthenticationRun newChipAuthentication(
      PaceTerminal terminal,
      EphemeralKey key,
      int version,
      int cipher,
      byte[] keyId,
      byte[] chipPublicKey)
      throws PaceException {
    CipherSuite suite = new CipherSuite(terminal.algorithms.symmetric(), cipher);
    try {
      return new ChipAuthenticationRun(suite, key, version, keyId, chipPublicKey);
    } catch (BadKeyException e) {
      throw Failures.malformed(
          Step.CHIP_KEY_AGREEMENT, PaceException.NO_STATUS, "the chip's key " + e.getMessage());
    }
  }

  public SecureChannel authenticateChip(SecureChannel channel, ChipAuthenticationRun run)
      throws PaceException {
    return ChipHandshake.run(channel, run);
  }

  public SecureChannel finishChipAuthentication(
      ChipAuthenticationRun run, byte[] nonce, byte[] token, CardTransport relay)
      throws PaceException {
    return ChipHandshake.finish(run, nonce, token, relay);
  }

  public PaceException failure(Step step, CardFault fault) {
    return Failures.of(step, fault);
  }

  public Password enteredOn(PasswordEntry device, int reference, String kind) {
    Password password = new Password(reference, kind, new byte[0]);
    password.entry = device;
    return password;
  }

  public boolean allowsLastTry(PaceOptions options) {
    return options.lastTryAllowed;
  }

  public byte[] chatOf(PaceOptions options) {
    return options.chat;
  }

  public byte[] descriptionOf(PaceOptions options) {
    return options.description;
  }

  public byte[] descriptionHashOf(PaceOptions options) {
    return options.descriptionHash;
  }

  public PaceOptions withDescription(PaceOptions options, byte[] description, byte[] hash) {
    PaceOptions changed = options.copy();
    changed.description = Bytes.copy(description);
    changed.descriptionHash = Bytes.copy(hash);
    return changed;
  }

  public int passwordState(CardTransport transport, CardAccess cardAccess, int reference)
      throws PaceException {
    Suite suite = cardAccess.preferredSuite(PaceOptions.defaults());
    Conversation card = Conversation.over(transport);
    synchronized (card.monitor()) {
      card.begin();
      try {
        return PaceHandshake.setTemplate(card, suite, reference, Bytes.EMPTY).status;
      } finally {
        card.end();
      }
    }
  }

  public boolean followsGermanPinRules(CardAccess cardAccess) {
    return cardAccess.followsGermanPinRules();
  }

  public PaceException passwordFailure(
      Step step, int status, Password password, boolean onLastTry) {
    if (step == Step.READ_CARD_ACCESS) {
      return Failures.paceNotOffered(status, "it has no readable EF.CardAccess");
    }
    return PasswordFailures.inHandshake(
        step, new Response(Bytes.EMPTY, status), password.reference(), password.kind(), onLastTry);
  }

  public PaceException readerFailure(Step step, String problem) {
    return new PaceException(step, PaceException.NO_STATUS, problem);
  }

  public PaceException notEntered(Step step, String problem, boolean cancelled) {
    return new PasswordNotEnteredException(step, problem, cancelled);
  }

  public PaceException afterEffect(Step step, Throwable thrown, int effect) {
    return Failures.afterEffect(step, thrown, effect);
  }

  public PaceException notAuthentic(Step step, String problem) {
    return Failures.notAuthentic(step, problem);
  }
}
