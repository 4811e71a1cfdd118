package eid.pace.cli.internal.replay;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.internal.symmetric.SessionCipher;
import java.io.IOException;
import java.math.BigInteger;

/** Checks the commands that a file has both plain and protected, under one pair of keys. */
final class RecordedMessaging {
  private final VectorFile file;
  private final CipherSuite suite;
  private final byte[] encryptionKey;
  private final byte[] macKey;

  RecordedMessaging(VectorFile file, CipherSuite suite, byte[] encryptionKey, byte[] macKey) {
    this.file = file;
    this.suite = suite;
    this.encryptionKey = encryptionKey;
    this.macKey = macKey;
  }

  /** Only the first counter must be the terminal's own: a recording may skip commands. */
  void check(String list, int first, byte[] firstCounter) throws IOException {
    for (int n = first; n <= file.count(list); n++) {
      String prefix = list + "." + n + ".";
      byte[] counter =
          n == first
              ? firstCounter
              : Replay.unsigned(
                  file.number(prefix + "ssc").subtract(BigInteger.ONE), suite.blockSize());
      SecureMessaging messaging =
          new SecureMessaging(
              new SessionCipher(suite, encryptionKey.clone(), macKey.clone()), counter);
      Command command = messaging.protect(Command.parse(file.bytes(prefix + "command_plain")));
      file.expect(prefix + "ssc", messaging.copyOfCounter());
      file.expect(prefix + "command", command.encode());
      try {
        Response response = messaging.open(Response.parse(file.bytes(prefix + "response")).data);
        file.expect(prefix + "response_plain", response.encode());
      } catch (BadDataException e) {
        throw new IOException(prefix + "response is not authentic: " + e.getMessage(), e);
      }
    }
  }
}
