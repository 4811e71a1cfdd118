package eid.pace;

import eid.pace.internal.handshake.BacRun;
import eid.pace.internal.handshake.NotAuthenticException;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.util.Bytes;

/** Moves the commands of one {@link BacRun} over a link, and judges the status words. */
final class BacHandshake {
  private static final int SELECT_APPLICATION = 0x00A4040C;
  private static final String EMRTD_APPLICATION = "A0000002471001";

  private BacHandshake() {}

  static SecureChannel run(
      Link link, Password mrz, Algorithms algorithms, EphemeralKeys keys, byte[] mrzHash)
      throws PaceException {
    // Some passports start inside the application and refuse this. GET CHALLENGE is the test.
    link.exchangeFirst(
        Step.BAC,
        new Command(SELECT_APPLICATION, Bytes.fromHex(EMRTD_APPLICATION), Command.NO_RESPONSE));
    BacRun run =
        new BacRun(
            new CipherSuite(algorithms.symmetric(), CipherSuite.TRIPLE_DES),
            mrzHash,
            keys.randomBytes(BacRun.NONCE_LENGTH),
            keys.randomBytes(BacRun.KEY_LENGTH));
    try {
      Response challenge = link.exchange(Step.BAC, run.challengeRequest());
      if (!challenge.isOk()) {
        throw Failures.refused(Step.BAC, challenge.status, "GET CHALLENGE, and offers no PACE");
      }
      Response answer = authenticate(link, run.answer(challenge.data));
      if (!answer.isOk()) {
        throw Failures.inBac(answer, mrz);
      }
      return new SecureChannel(
          new ProtectedLink(link, run.finish(answer.data)), new HandshakeResult());
    } catch (BadDataException e) {
      throw Failures.malformed(Step.BAC, Response.OK, e.getMessage());
    } catch (NotAuthenticException e) {
      throw Failures.notAuthentic(Step.BAC, e.getMessage());
    } finally {
      run.wipe();
    }
  }

  /** Some passports refuse the exact Le of the standard and take only 00. An MRZ has no counter. */
  private static Response authenticate(Link link, Command command) throws PaceException {
    Response answer = link.exchange(Step.BAC, command);
    if (answer.status != Response.WRONG_LENGTH && !answer.wantsOtherLength()) {
      return answer;
    }
    return link.exchange(
        Step.BAC, new Command(command.header, command.data, Command.MAX_SHORT_RESPONSE));
  }
}
