package eid.pace;

import eid.pace.internal.file.FileSystem;
import eid.pace.internal.handshake.BacRun;
import eid.pace.internal.handshake.NotAuthenticException;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.util.Bytes;

/** Moves the commands of one {@link BacRun} over a link, and judges the status words. */
final class BacHandshake {
  private BacHandshake() {}

  static SecureChannel run(
      Conversation card, Password mrz, Algorithms algorithms, EphemeralKeys keys, byte[] mrzHash)
      throws PaceException {
    try {
      // Some passports start inside the application and refuse this. GET CHALLENGE is the test.
      card.files.selectApplication(FileSystem.emrtdApplicationId());
    } catch (CardFault fault) {
      throw Failures.of(Step.BAC, fault);
    }
    BacRun run = start(algorithms, keys, mrzHash);
    try {
      Response challenge = card.send(Step.BAC, run.challengeRequest());
      if (!challenge.isOk()) {
        throw Failures.refused(Step.BAC, challenge.status, "GET CHALLENGE, and offers no PACE");
      }
      Response answer = authenticate(card, run.answer(challenge.data));
      if (!answer.isOk()) {
        throw PasswordFailures.inBac(answer, mrz);
      }
      return new SecureChannel(card.successor(run.finish(answer.data)), new HandshakeResult());
    } catch (BadDataException e) {
      throw Failures.malformed(Step.BAC, Response.OK, e.getMessage());
    } catch (NotAuthenticException e) {
      throw Failures.notAuthentic(Step.BAC, e.getMessage());
    } finally {
      run.wipe();
    }
  }

  private static BacRun start(Algorithms algorithms, EphemeralKeys keys, byte[] mrzHash) {
    CipherSuite suite = new CipherSuite(algorithms.symmetric(), CipherSuite.TRIPLE_DES);
    byte[] nonce = keys.randomBytes(BacRun.NONCE_LENGTH);
    byte[] key = null;
    BacRun run = null;
    try {
      key = keys.randomBytes(BacRun.KEY_LENGTH);
      run = new BacRun(suite, mrzHash, nonce, key);
      return run;
    } finally {
      if (run == null) {
        Bytes.wipe(nonce);
        Bytes.wipe(key);
      }
    }
  }

  /** Some passports refuse the exact Le of the standard and take only 00. An MRZ has no counter. */
  private static Response authenticate(Conversation card, Command command) throws PaceException {
    Response answer = card.send(Step.BAC, command);
    if (answer.status != Response.WRONG_LENGTH && !answer.wantsOtherLength()) {
      return answer;
    }
    return card.send(
        Step.BAC, new Command(command.header, command.data, Command.MAX_SHORT_RESPONSE));
  }
}
