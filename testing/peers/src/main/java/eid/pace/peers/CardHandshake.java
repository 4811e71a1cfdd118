package eid.pace.peers;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;

/** The card's side of the four GENERAL AUTHENTICATE steps of one run. */
final class CardHandshake {
  private static final int CHAINING = 0x10;
  private static final int LAST_STEP = 4;

  private final ReferenceCard.Builder settings;
  private final Suite suite;
  private final Symmetric cipher;
  private final Group group;
  private final Credential password;
  private final boolean sendsCars;

  private int step;
  private byte[] nonce;
  private BigInteger mappingKey;
  private Group.Element generator;
  private Group.Element ownKey;
  private Group.Element terminalKey;
  private byte[] encryptionKey;
  private byte[] macKey;

  CardHandshake(ReferenceCard.Builder settings, Suite suite, Credential password, boolean hasChat) {
    this.settings = settings;
    this.suite = suite;
    this.cipher = suite.cipher();
    this.group = Group.of(suite.domain());
    this.password = password;
    this.sendsCars = hasChat;
  }

  byte[] process(Apdu command) {
    step++;
    Refusal.unless(command.p1p2 == 0, Refusal.BAD_P1_P2);
    Refusal.unless(command.cla == (step == LAST_STEP ? 0 : CHAINING), Refusal.OUT_OF_ORDER);
    byte[] objects = Tlv.require(command.data, 0x7C);
    byte[] reply =
        switch (step) {
          case 1 -> encryptNonce(objects);
          case 2 -> map(Tlv.require(objects, 0x81));
          case 3 -> agree(Tlv.require(objects, 0x83));
          default -> authenticate(Tlv.require(objects, 0x85));
        };
    byte[] body = Tlv.encode(0x7C, reply);
    Refusal.unless(body.length <= command.expected, Refusal.WRONG_LENGTH);
    return Apdu.response(body, Apdu.OK);
  }

  boolean isComplete() {
    return step == LAST_STEP;
  }

  SecureMessaging session() {
    return new SecureMessaging(cipher, encryptionKey, macKey, BigInteger.ZERO);
  }

  private byte[] encryptNonce(byte[] objects) {
    Refusal.unless(objects.length == 0, Refusal.BAD_DATA);
    nonce = settings.secrets.nonce(cipher.nonceLength());
    byte[] key = cipher.deriveKey(password.encoded(), Symmetric.PASSWORD_KEY);
    return Tlv.encode(0x80, cipher.encrypt(key, nonce));
  }

  private byte[] map(byte[] mappingData) {
    if (suite.mapping() == Mapping.IM) {
      Refusal.unless(mappingData.length == cipher.keyLength, Refusal.BAD_DATA);
      generator = JmrtdMapping.generator(suite, nonce, mappingData);
      return Tlv.encode(0x82);
    }
    mappingKey = settings.secrets.mappingKey(group);
    Group.Element shared = group.decode(mappingData).times(mappingKey);
    generator = group.timesGenerator(new BigInteger(1, nonce)).plus(shared);
    return Tlv.encode(0x82, group.timesGenerator(mappingKey).encode());
  }

  private byte[] agree(byte[] encodedKey) {
    terminalKey = group.decode(encodedKey);
    BigInteger key = settings.secrets.ephemeralKey(group);
    if (settings.wantedSecret != null) {
      key = KeySearch.from(key, terminalKey, settings.wantedSecret);
    }
    ownKey = generator.times(key);
    Refusal.unless(!Arrays.equals(ownKey.encode(), terminalKey.encode()), Refusal.BAD_DATA);
    byte[] secret = terminalKey.times(key).secret();
    encryptionKey = cipher.deriveKey(secret, Symmetric.ENCRYPTION_KEY);
    macKey = cipher.deriveKey(secret, Symmetric.MAC_KEY);
    return Tlv.encode(0x84, ownKey.encode());
  }

  private byte[] authenticate(byte[] token) {
    Refusal.unless(MessageDigest.isEqual(token, tokenOver(ownKey)), Refusal.WRONG_PASSWORD);
    byte[] reply = Tlv.encode(0x86, tokenOver(terminalKey));
    List<byte[]> cars = sendsCars ? settings.cars : List.of();
    for (int i = 0; i < cars.size(); i++) {
      reply = Tlv.join(reply, Tlv.encode(0x87 + i, cars.get(i)));
    }
    return suite.mapping() == Mapping.CAM ? Tlv.join(reply, chipAuthenticationData()) : reply;
  }

  private byte[] tokenOver(Group.Element key) {
    return cipher.token(macKey, group.tokenInput(suite, generator, key));
  }

  /** ICAO 9303-11, 4.4.3.5: the mapping key divided by the static key, encrypted. */
  private byte[] chipAuthenticationData() {
    BigInteger order = group.order();
    BigInteger data = settings.staticKey(group).modInverse(order).multiply(mappingKey).mod(order);
    byte[] padded = cipher.pad(group.encodeScalar(data));
    return Tlv.encode(0x8A, cipher.cbc(true, encryptionKey, cipher.camIv(encryptionKey), padded));
  }
}
