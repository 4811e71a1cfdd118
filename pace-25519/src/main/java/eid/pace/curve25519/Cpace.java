package eid.pace.curve25519;

import java.security.SecureRandom;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;
import org.jspecify.annotations.Nullable;

/** The initiator of draft-irtf-cfrg-cpace-21, with the key confirmation that it suggests. */
final class Cpace extends Protocol {
  private static final byte[] DSI = Bytes.ascii("CPace255");
  private static final byte[] ISK_LABEL = Bytes.ascii("CPace255_ISK");
  private static final byte[] MAC_LABEL = Bytes.ascii("CPaceMac");
  private static final int MAX_DATA_LENGTH = 32;

  private final byte[] password;
  private final byte[] channelId;
  private final byte[] clientData;
  private byte[] sessionId;
  private byte[] scalar;
  private byte[] clientPoint;
  private byte[] deviceData;
  private byte[] deviceTag;

  Cpace(char[] password, byte[] channelId, byte[] clientData, SecureRandom random) {
    super(random);
    this.channelId = checkedChannelId(channelId);
    this.clientData = Bytes.checkLength("client data", clientData, 0, MAX_DATA_LENGTH).clone();
    this.password = secret(Bytes.text("password", password, MAX_SHARED_PASSWORD_LENGTH));
  }

  @Override
  int family() {
    return 0x20;
  }

  @Override
  byte[] firstBody() {
    sessionId = draw(SESSION_ID_LENGTH);
    scalar = draw(Curve.LENGTH);
    byte[] padding = new byte[Bytes.HASH_BLOCK_LENGTH - 3 - DSI.length - password.length];
    byte[] generatorString = secret(lvCat(DSI, password, padding, channelId, sessionId));
    byte[] generator = secret(Elligator.map(secret(Bytes.hash(Curve.LENGTH, generatorString))));
    clientPoint = Curve.multiply(scalar, generator);
    return lvCat(sessionId, clientPoint, clientData);
  }

  @Override
  byte @Nullable [] nextBody(int number, Answer answer) throws LoginException {
    if (number == 4) {
      verifyTag(deviceTag, answer.last(TAG_LENGTH));
      return null;
    }
    if (answer.unsignedByte() != Curve.LENGTH) {
      throw Answer.malformed("has a point of the wrong length");
    }
    byte[] devicePoint = answer.take(Curve.LENGTH);
    deviceData = answer.last(answer.unsignedByte());
    if (deviceData.length > MAX_DATA_LENGTH) {
      throw Answer.malformed("has too much data");
    }
    rejectReflection(clientPoint, devicePoint);

    byte[] clientPart = lvCat(clientPoint, clientData);
    byte[] devicePart = lvCat(devicePoint, deviceData);
    byte[] prefix = secret(lvCat(ISK_LABEL, sessionId, agree(scalar, devicePoint)));
    setKey(Bytes.hash(64, prefix, clientPart, devicePart));
    byte[] macKey = secret(Bytes.hash(64, MAC_LABEL, sessionId, key()));
    deviceTag = tag(macKey, devicePart);
    return tag(macKey, clientPart);
  }

  @Override
  byte[] deviceData() {
    return deviceData.clone();
  }

  private byte[] tag(byte[] macKey, byte[] message) {
    KeyParameter copyOfKey = new KeyParameter(macKey);
    secret(copyOfKey.getKey());
    HMac mac = new HMac(new SHA512Digest());
    mac.init(copyOfKey);
    mac.update(message, 0, message.length);
    byte[] whole = new byte[mac.getMacSize()];
    mac.doFinal(whole, 0);
    // Only a new key overwrites the padded copies of this one.
    mac.init(new KeyParameter(new byte[macKey.length]));
    return secret(Bytes.prefixAndWipe(whole, TAG_LENGTH));
  }

  /** The draft's lv_cat. Every field here is shorter than 128 bytes, so a length takes one. */
  private static byte[] lvCat(byte[]... fields) {
    byte[][] parts = new byte[2 * fields.length][];
    for (int i = 0; i < fields.length; i++) {
      parts[2 * i] = new byte[] {(byte) fields[i].length};
      parts[2 * i + 1] = fields[i];
    }
    return Bytes.join(parts);
  }
}
