package eid.pace.curve25519;

import eid.pace.curve25519.LoginException.Reason;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** The client of draft-haase-aucpace-09, with its suite AuCPace25519. */
final class AuCpace extends Protocol {
  private static final byte[] GENERATOR_LABEL = Bytes.ascii("CPace25519-1");
  private static final byte[] ISK_LABEL = Bytes.ascii("CPace25519-2");
  private static final byte[] DEVICE_TAG_LABEL = Bytes.ascii("AuCPace25-Ta");
  private static final byte[] CLIENT_TAG_LABEL = Bytes.ascii("AuCPace25-Tb");

  private final Credentials credentials;
  private final byte[] channelId;
  private final ScryptCost limit;
  private byte[] sessionId;
  private byte[] blinding;
  private byte[] deviceTag;

  AuCpace(Credentials credentials, byte[] channelId, ScryptCost limit, SecureRandom random) {
    super(random);
    this.credentials = credentials;
    this.channelId = channelId;
    this.limit = limit;
  }

  @Override
  int family() {
    return 0x30;
  }

  @Override
  byte[] firstBody() {
    sessionId = draw(SESSION_ID_LENGTH);
    blinding = draw(Curve.LENGTH);
    byte[] blinded = Curve.multiply(blinding, secret(credentials.saltPoint()));
    byte[] username = credentials.username();
    return Bytes.join(sessionId, blinded, new byte[] {(byte) username.length}, username);
  }

  @Override
  byte @Nullable [] nextBody(int number, Answer answer) throws LoginException {
    if (number == 4) {
      verifyTag(deviceTag, answer.last(TAG_LENGTH));
      return null;
    }
    int strong = answer.unsignedByte();
    ScryptCost cost = ScryptCost.decode(answer.take(ScryptCost.ENCODED_LENGTH));
    byte[] salt = answer.take(Curve.LENGTH);
    byte[] augmentationPoint = answer.take(Curve.LENGTH);
    byte[] devicePoint = answer.last(Curve.LENGTH);
    if (strong > 1 || cost == null) {
      throw Answer.malformed("has an undefined kind of salt or scrypt cost");
    }
    if (cost.exceeds(limit)) {
      throw new LoginException(
          Reason.COST_TOO_HIGH, "the device asks for " + cost + ", but the limit is " + limit);
    }

    byte[] scalar = draw(Curve.LENGTH);
    byte[] shared = agree(scalar, devicePoint);
    if (strong == 1) {
      salt = nonZero(Curve.divide(blinding, salt));
    }
    byte[] passwordRelated = agree(secret(credentials.scalar(salt, cost)), augmentationPoint);
    byte[] clientPoint = Curve.multiply(scalar, generator(passwordRelated));
    rejectReflection(clientPoint, devicePoint);

    byte[] isk = secret(Bytes.hash(64, ISK_LABEL, sessionId, shared, devicePoint, clientPoint));
    setKey(Bytes.hash(64, Credentials.DSI, isk));
    deviceTag = secret(Bytes.hash(TAG_LENGTH, DEVICE_TAG_LABEL, isk));
    return Bytes.join(clientPoint, Bytes.hash(TAG_LENGTH, CLIENT_TAG_LABEL, isk));
  }

  private byte[] generator(byte[] passwordRelated) {
    byte[] padding = new byte[Bytes.HASH_BLOCK_LENGTH - GENERATOR_LABEL.length - Curve.LENGTH];
    byte[] hash = Bytes.hash(64, GENERATOR_LABEL, passwordRelated, padding, sessionId, channelId);
    return secret(Elligator.mapWide(secret(hash)));
  }

  @Override
  void wipeAllButKey() {
    super.wipeAllButKey();
    credentials.wipe();
  }
}
