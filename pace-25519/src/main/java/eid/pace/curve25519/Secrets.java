package eid.pace.curve25519;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;

/** The secret arrays of one job. Closing wipes them all, whichever way the job has ended. */
final class Secrets implements AutoCloseable {
  private final List<byte[]> arrays = new ArrayList<>();

  byte[] keep(byte[] value) {
    arrays.add(value);
    return value;
  }

  /** The array is kept first, since a source may fill it and then throw. */
  byte[] draw(SecureRandom random, int length) {
    byte[] bytes = keep(new byte[length]);
    random.nextBytes(bytes);
    return bytes;
  }

  @Override
  public void close() {
    for (byte[] array : arrays) {
      Bytes.wipe(array);
    }
    arrays.clear();
  }
}
