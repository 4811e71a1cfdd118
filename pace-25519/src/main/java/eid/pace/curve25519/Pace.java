package eid.pace.curve25519;

import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.crypto.engines.Salsa20Engine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.jspecify.annotations.Nullable;

/** Bob in Figure 1 of Haase and Labrique, CHES 2017. */
final class Pace extends Protocol {
  private static final byte[] PASSWORD_LABEL = Bytes.ascii("PACE25519-1 password");
  private static final int NONCE_LENGTH = 16;
  private static final int SALSA_NONCE_LENGTH = 8;

  private final byte[] passwordKey;
  private byte[] generator;
  private byte[] deviceToken;
  private byte[] clientToken;

  Pace(char[] password, SecureRandom random) {
    super(random);
    byte[] encoded = Bytes.text("password", password, MAX_SHARED_PASSWORD_LENGTH);
    passwordKey = secret(Bytes.hash(32, PASSWORD_LABEL, encoded));
    Bytes.wipe(encoded);
  }

  @Override
  int family() {
    return 0x10;
  }

  @Override
  byte[] firstBody() {
    return new byte[0];
  }

  @Override
  byte @Nullable [] nextBody(int number, Answer answer) throws LoginException {
    switch (number) {
      case 2:
        return mapNonce(answer.take(SALSA_NONCE_LENGTH), answer.last(NONCE_LENGTH));
      case 4:
        return agreeOnKey(answer.last(Curve.LENGTH));
      case 6:
        verifyTag(deviceToken, answer.last(TAG_LENGTH));
        return clientToken;
      default:
        answer.last(0);
        return null;
    }
  }

  private byte[] mapNonce(byte[] salsaNonce, byte[] hiddenNonce) {
    byte[] s = secret(salsa20(passwordKey, salsaNonce, hiddenNonce));
    byte[] t = draw(NONCE_LENGTH);
    generator = secret(Elligator.map(secret(Bytes.hash(Curve.LENGTH, s, t))));
    return t;
  }

  private byte[] agreeOnKey(byte[] devicePoint) throws LoginException {
    byte[] scalar = draw(Curve.LENGTH);
    byte[] clientPoint = Curve.multiply(scalar, generator);
    rejectReflection(clientPoint, devicePoint);
    byte[] hash = secret(Bytes.hash(64, agree(scalar, devicePoint)));
    setKey(Arrays.copyOf(hash, 32));
    deviceToken = secret(Arrays.copyOfRange(hash, 32, 48));
    clientToken = secret(Arrays.copyOfRange(hash, 48, 64));
    return clientPoint;
  }

  static byte[] salsa20(byte[] key, byte[] nonce, byte[] input) {
    KeyParameter copyOfKey = new KeyParameter(key);
    Salsa20Engine cipher = new Salsa20Engine();
    cipher.init(true, new ParametersWithIV(copyOfKey, nonce));
    byte[] output = new byte[input.length];
    cipher.processBytes(input, 0, input.length, output, 0);
    Bytes.wipe(copyOfKey.getKey());
    // Only a new key, here all zeros, overwrites the one in the engine's state.
    cipher.init(true, new ParametersWithIV(copyOfKey, nonce));
    cipher.returnByte((byte) 0);
    return output;
  }
}
