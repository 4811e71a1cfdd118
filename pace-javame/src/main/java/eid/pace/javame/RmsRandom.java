package eid.pace.javame;

import eid.pace.RandomSource;
import eid.pace.internal.util.Bytes;
import javax.microedition.rms.RecordStoreException;

/**
 * A secure random source for MIDP that gives out no byte until its advanced state is back in RMS,
 * and none at all without a seed. Thread-safe. Only {@link #stir} is fit for the UI thread.
 *
 * <p>It is HMAC_DRBG with SHA-256. The state lives in the record store {@code pace.random} and
 * nowhere else, so all instances share one stream. There is no older copy to fall back on, because
 * that would repeat output: damaged state means a new seed.
 *
 * <p>To seed it, show the user {@link #seedRequest}, and pass what {@code pace seed REQUEST} prints
 * to {@link #seed}. A seed fits one request, and a request is never stored, so an old seed is
 * refused after RMS was cleared or the app reinstalled.
 */
public final class RmsRandom implements RandomSource {
  /** The record is this byte, the DRBG's state, and the SHA-256 of both. */
  private static final byte FORMAT_VERSION = 1;

  private static final int CHECKED_LENGTH = 1 + HmacDrbg.STATE_LENGTH;

  private static final int MAX_RECORD_LENGTH = CHECKED_LENGTH + 32;

  /** Also the lock that makes reading, advancing and writing the state one step. */
  private static final RecordFile FILE = new RecordFile("pace.random", MAX_RECORD_LENGTH);

  private final EventPool events = new EventPool();

  /** Of the open request, or null. */
  private byte[] nonce;

  /** A source on the suite's state. It does not touch RMS yet. */
  public RmsRandom() {}

  /** Whether RMS holds intact state. */
  public boolean isSeeded() {
    synchronized (FILE) {
      HmacDrbg drbg = load();
      if (drbg != null) {
        drbg.wipe();
      }
      return drbg != null;
    }
  }

  /** Ten digits for {@code pace seed}. They are not secret, and stay until a seed is accepted. */
  public String seedRequest() {
    synchronized (FILE) {
      if (nonce == null) {
        events.addJitter();
        nonce = events.digest();
      }
      return SeedCode.request(nonce);
    }
  }

  /**
   * Replaces any state with one made from this seed, and ends the request.
   *
   * @param seed the 48 digits, with or without spaces; wiping them is up to the caller
   * @throws IllegalArgumentException if the seed is mistyped, or not made for the open request
   * @throws IllegalStateException if RMS cannot be written; the seed is used up all the same
   */
  public void seed(char[] seed) {
    synchronized (FILE) {
      byte[] entropy = SeedCode.entropy(seedRequest(), seed);
      // Should a request ever come up twice, the times of the 48 key presses still differ.
      HmacDrbg drbg = HmacDrbg.instantiate(entropy, Bytes.concat(nonce, events.digest()));
      Bytes.wipe(entropy);
      nonce = null;
      saveAndWipe(drbg, true);
    }
  }

  /** Mixes the present time into later output. Call it on key presses and other events. */
  public void stir() {
    events.addEvent();
  }

  /**
   * Fills the array, or throws and leaves it as it was.
   *
   * @throws IllegalStateException if there is no intact state, or RMS cannot be written
   */
  public void nextBytes(byte[] out) {
    byte[] output = new byte[out.length];
    try {
      synchronized (FILE) {
        HmacDrbg drbg = load();
        if (drbg == null) {
          throw new IllegalStateException("The random source needs a new seed");
        }
        drbg.generate(output, events.digest());
        saveAndWipe(drbg, false);
      }
      System.arraycopy(output, 0, out, 0, out.length);
    } finally {
      Bytes.wipe(output);
    }
  }

  /** Null unless the record is exactly what this version writes for its state. */
  private static HmacDrbg load() {
    byte[] record = FILE.read();
    if (record == null) {
      return null;
    }
    HmacDrbg drbg = null;
    if (record.length == CHECKED_LENGTH + Hashes.LENGTH) {
      drbg = new HmacDrbg(record, 1);
      byte[] expected = encode(drbg);
      if (!Bytes.equal(record, expected)) {
        drbg.wipe();
        drbg = null;
      }
      Bytes.wipe(expected);
    }
    Bytes.wipe(record);
    return drbg;
  }

  private static void saveAndWipe(HmacDrbg drbg, boolean afresh) {
    byte[] record = encode(drbg);
    drbg.wipe();
    byte[] stored = null;
    try {
      if (afresh) {
        FILE.create(record, 0);
      } else {
        FILE.update(record);
      }
      // A write that is dropped in silence would make the next call repeat this one.
      stored = FILE.read();
      if (stored == null || !Bytes.equal(record, stored)) {
        throw new RecordStoreException("the write was lost");
      }
    } catch (RecordStoreException e) {
      throw new IllegalStateException("The random source cannot save its state: " + e);
    } finally {
      Bytes.wipe(record);
      Bytes.wipe(stored);
    }
  }

  private static byte[] encode(HmacDrbg drbg) {
    byte[] state = drbg.state();
    byte[] checked = Bytes.concat(new byte[] {FORMAT_VERSION}, state);
    byte[] record = Bytes.concat(checked, Hashes.sha256(checked));
    Bytes.wipe(state);
    Bytes.wipe(checked);
    return record;
  }
}
