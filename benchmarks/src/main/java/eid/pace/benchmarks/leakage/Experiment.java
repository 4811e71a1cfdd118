package eid.pace.benchmarks.leakage;

import eid.pace.Algorithms;
import eid.pace.KeyAgreements;
import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.provider.DomainParameters;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;

/** Times whole key agreements, each with the secrets of a class that is drawn at random. */
final class Experiment {
  /** The classes of x, SK and the nonce. The card's two keys are the same in all of them. */
  enum Secrets {
    /** Fixed, half as long as usual and nearly all zeros: as far from the mean as they get. */
    SPARSE,
    /** Fixed, and drawn at random once. */
    TYPICAL,
    RANDOM
  }

  private static final int BATCH = 500;
  private static final int PROGRESS_STEP = 40 * BATCH;
  private static final int NONCE_BYTES = 16;

  private final Algorithms algorithms;
  private final DomainParameters group;
  private final Random random = new Random();
  private final Inputs sparse;
  private final Inputs typical;
  private final byte[] chipMappingKey;
  private final byte[] chipKey;

  Experiment(Algorithms algorithms, DomainParameters group) {
    this.algorithms = algorithms;
    this.group = group;
    sparse = new Inputs(sparseKey(1), sparseKey(2), new byte[NONCE_BYTES]);
    sparse.nonce()[NONCE_BYTES - 1] = 1;
    typical = randomInputs();
    chipMappingKey = randomPublicKey();
    chipKey = randomPublicKey();
  }

  /** Returns the nanoseconds of this many key agreements, by class. */
  Map<Secrets, double[]> measure(int count, IntConsumer progress) {
    Map<Secrets, DoubleStream.Builder> times = new EnumMap<>(Secrets.class);
    Secrets[] all = Secrets.values();
    for (Secrets secrets : all) {
      times.put(secrets, DoubleStream.builder());
    }
    for (int done = 0; done < count; done += BATCH) {
      Secrets[] classes = new Secrets[Math.min(BATCH, count - done)];
      Inputs[] inputs = new Inputs[classes.length];
      for (int i = 0; i < classes.length; i++) {
        classes[i] = all[random.nextInt(all.length)];
        inputs[i] = inputs(classes[i]);
      }
      long[] nanos = time(inputs);
      for (int i = 0; i < classes.length; i++) {
        times.get(classes[i]).add((double) nanos[i]);
      }
      if ((done + classes.length) % PROGRESS_STEP == 0) {
        progress.accept(done + classes.length);
      }
    }
    Map<Secrets, double[]> result = new EnumMap<>(Secrets.class);
    times.forEach((secrets, values) -> result.put(secrets, values.build().toArray()));
    return result;
  }

  /** This loop does not know the classes, so it cannot treat them differently. */
  private long[] time(Inputs[] batch) {
    long[] nanos = new long[batch.length];
    for (int i = 0; i < batch.length; i++) {
      Inputs inputs = batch[i];
      long start = System.nanoTime();
      agree(inputs);
      nanos[i] = System.nanoTime() - start;
    }
    return nanos;
  }

  private void agree(Inputs inputs) {
    KeyAgreement agreement = KeyAgreements.start(algorithms, group, inputs.x(), inputs.sk());
    try {
      agreement.mapGeneric(inputs.nonce(), chipMappingKey);
      agreement.sharedSecret(chipKey);
    } catch (BadKeyException e) {
      throw new IllegalStateException("A good key " + e.getMessage(), e);
    } finally {
      agreement.wipe();
    }
  }

  /** Every class makes the same draws and new arrays, so that caches and heap treat all alike. */
  private Inputs inputs(Secrets secrets) {
    Inputs drawn = randomInputs();
    Inputs source =
        secrets == Secrets.SPARSE ? sparse : secrets == Secrets.TYPICAL ? typical : drawn;
    return new Inputs(source.x().clone(), source.sk().clone(), source.nonce().clone());
  }

  private Inputs randomInputs() {
    byte[] nonce = new byte[NONCE_BYTES];
    random.nextBytes(nonce);
    return new Inputs(randomKey(), randomKey(), nonce);
  }

  private byte[] randomKey() {
    byte[] key = group.order();
    BigInteger order = new BigInteger(1, key);
    do {
      random.nextBytes(key);
      key[0] &= (byte) (0xFF >> (8 * key.length - order.bitLength()));
    } while (new BigInteger(1, key).compareTo(order) >= 0);
    return key;
  }

  private byte[] sparseKey(int lowByte) {
    byte[] key = new byte[group.order().length];
    key[key.length / 2] = 1;
    key[key.length - 1] = (byte) lowByte;
    return key;
  }

  /** Preparing also builds the generator's tables. */
  private byte[] randomPublicKey() {
    KeyAgreement agreement = KeyAgreements.start(algorithms, group, randomKey(), randomKey());
    agreement.prepare();
    return agreement.mappingKey();
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and wiped by the key agreement.
  private record Inputs(byte[] x, byte[] sk, byte[] nonce) {}
}
