package eid.pace.document.internal.session;

import eid.pace.PaceException;
import eid.pace.Password;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.lds.SecurityObject;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.builtin.BuiltInSymmetric;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bouncycastle.util.encoders.Hex;

/**
 * Runs the code of a read once on made-up data, so that a JVM's first card does not wait for
 * classes to load, or for an interpreted cipher. It touches no card, and keeps nothing.
 */
public final class WarmUp {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  /** An EF.CardAccess with the usual suite. */
  private static final String OFFER = "31143012060A04007F0007020204020202010202010D";

  /** An EF.SOD that lists DG1, and whose one SignerInfo is all but empty. */
  private static final String SOD =
      "7763306106092A864886F70D010702A0543052020103310030240606678108010101A01A0418301602010030"
          + "0706052B0E03021A300830060201010401003125302302010130053000020101300706052B0E0302"
          + "1A300B06092A864886F70D010101040100";

  private static final int PORTRAIT_SIZE = 20 * 1024;
  private static final int BLOCK = 16;

  private WarmUp() {}

  /** Does nothing after the first call. */
  public static void runOnce() {
    if (!STARTED.getAndSet(true)) {
      open();
      parse();
      decrypt();
    }
  }

  /** This card offers PACE, and then has no nonce. */
  private static void open() {
    if (Thread.currentThread().isInterrupted()) {
      // A read would take that for a cancellation.
      return;
    }
    try {
      Reading.of(
          new Settings(),
          command -> Hex.decode(command[1] == (byte) 0xB0 ? OFFER + "9000" : "9000"),
          Password.can("000000"),
          soFar -> {});
    } catch (PaceException asItMust) {
      return;
    }
  }

  private static void parse() {
    try {
      SecurityObject.parse(Hex.decode(SOD));
      SecurityInfos.ofCardAccess(Hex.decode(OFFER)).chipAuthenticationOffers();
    } catch (BadDataException e) {
      throw new IllegalStateException("A built-in sample does not parse", e);
    }
  }

  /** As for a portrait: the MAC takes a block at a time, and decryption all at once. */
  private static void decrypt() {
    byte[] data = new byte[PORTRAIT_SIZE];
    BlockCipher aes = new BuiltInSymmetric().aes(new byte[BLOCK]);
    for (int offset = 0; offset < data.length; offset += BLOCK) {
      aes.encrypt(data, offset, BLOCK);
    }
    aes.decrypt(data, 0, data.length);
  }
}
