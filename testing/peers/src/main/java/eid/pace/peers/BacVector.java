package eid.pace.peers;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.bouncycastle.crypto.params.DESParameters;

/** One run of Basic Access Control (ICAO 9303-11, 4.3) and a file read after it. */
final class BacVector {
  private static final Symmetric DES = Symmetric.DES3;

  byte[] chipChallenge;
  byte[] terminalChallenge;
  byte[] terminalKey;
  byte[] chipKey;

  private final Credential mrz;
  private final byte[] file;

  BacVector(Credential mrz, Random random) {
    this.mrz = mrz;
    chipChallenge = Secrets.randomBytes(random, 8);
    terminalChallenge = Secrets.randomBytes(random, 8);
    terminalKey = Secrets.randomBytes(random, 16);
    chipKey = Secrets.randomBytes(random, 16);
    file = VectorText.randomFile(random);
  }

  String text(String description) throws IOException {
    VectorText text = new VectorText(List.of(description));
    byte[] seed = Arrays.copyOf(mrz.encoded(), 16);
    byte[] encryptionKey = key(seed, Symmetric.ENCRYPTION_KEY);
    byte[] macKey = key(seed, Symmetric.MAC_KEY);
    text.put("mrz_information", mrz.ascii());
    text.put("k_seed", seed);
    text.put("k_enc", encryptionKey);
    text.put("k_mac", macKey);
    text.put("rnd_chip", chipChallenge);
    text.put("rnd_terminal", terminalChallenge);
    text.put("k_terminal", terminalKey);
    text.put("k_chip", chipKey);

    byte[] sent =
        DES.encrypt(encryptionKey, Tlv.join(terminalChallenge, chipChallenge, terminalKey));
    byte[] received =
        DES.encrypt(encryptionKey, Tlv.join(chipChallenge, terminalChallenge, chipKey));
    byte[] sentMac = DES.token(macKey, sent);
    byte[] receivedMac = DES.token(macKey, received);
    text.put("e_terminal", sent);
    text.put("m_terminal", sentMac);
    text.put("e_chip", received);
    text.put("m_chip", receivedMac);

    byte[] sessionSeed = new byte[16];
    for (int i = 0; i < sessionSeed.length; i++) {
      sessionSeed[i] = (byte) (terminalKey[i] ^ chipKey[i]);
    }
    text.put("session_seed", sessionSeed);
    text.put("session_k_enc", key(sessionSeed, Symmetric.ENCRYPTION_KEY));
    text.put("session_k_mac", key(sessionSeed, Symmetric.MAC_KEY));
    SecureMessaging terminal = session(sessionSeed);
    text.put("ssc", terminal.counter());
    text.putApdu(
        new Apdu(0, 0x84, 0, Apdu.NO_DATA, 8).encode(), Apdu.response(chipChallenge, Apdu.OK));
    text.putApdu(
        new Apdu(0, 0x82, 0, Tlv.join(sent, sentMac), 40).encode(),
        Apdu.response(Tlv.join(received, receivedMac), Apdu.OK));

    SecureMessaging chip = session(sessionSeed);
    CardFiles files = new CardFiles(Map.of(VectorText.FILE_ID, file));
    Link card =
        command -> chip.protectResponse(files.process(chip.openCommand(Apdu.parse(command)), true));
    text.putFileRead(terminal, card, file.length);
    return text.toString();
  }

  private SecureMessaging session(byte[] seed) {
    byte[] counter =
        Tlv.join(
            Arrays.copyOfRange(chipChallenge, 4, 8), Arrays.copyOfRange(terminalChallenge, 4, 8));
    return new SecureMessaging(
        DES,
        key(seed, Symmetric.ENCRYPTION_KEY),
        key(seed, Symmetric.MAC_KEY),
        new BigInteger(1, counter));
  }

  private static byte[] key(byte[] seed, int counter) {
    byte[] key = DES.deriveKey(seed, counter);
    DESParameters.setOddParity(key);
    return key;
  }
}
