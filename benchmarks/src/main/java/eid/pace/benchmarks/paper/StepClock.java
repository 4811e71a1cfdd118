package eid.pace.benchmarks.paper;

import eid.pace.Algorithms;
import eid.pace.CardTransport;
import eid.pace.Step;
import eid.pace.StepListener;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.SymmetricProvider;
import eid.pace.provider.builtin.BuiltInSymmetric;
import eid.pace.strategy.BasePoint;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import eid.pace.strategy.WindowNaf;
import java.util.EnumMap;
import java.util.Map;

/**
 * Books every moment of the terminal to one of the paper's steps, by watching the calls that it
 * makes. Checking a point counts to the product that uses it, and encoding one to the product that
 * gave it.
 */
final class StepClock implements StepListener {
  /** Without tables, as both libraries multiply when they are simply asked to. */
  private static final VariableBaseStrategy STRAIGHTFORWARD = new WindowNaf(5);

  private final boolean textbook;
  private Map<PaperStep, Double> millis = new EnumMap<>(PaperStep.class);
  private PaperStep current;
  private long since;

  StepClock(Variant variant) {
    textbook = variant == Variant.TEXTBOOK;
  }

  Algorithms watch(Algorithms algorithms) {
    Algorithms watched = algorithms.withSymmetricProvider(new WatchedSymmetric());
    return textbook
        ? watched.withFixedBase(new WatchedFixedBase()).withVariableBase(new WatchedVariableBase())
        : watched;
  }

  CardTransport pauseDuring(CardTransport card) {
    return command -> {
      PaperStep interrupted = current;
      enter(null);
      byte[] response = card.transmit(command);
      enter(interrupted);
      return response;
    };
  }

  /** The times since the last call. */
  Map<PaperStep, Double> stop() {
    enter(null);
    Map<PaperStep, Double> result = millis;
    millis = new EnumMap<>(PaperStep.class);
    result.put(PaperStep.TOTAL, result.values().stream().mapToDouble(value -> value).sum());
    return result;
  }

  @Override
  public void stepStarted(Step step) {
    if (step == Step.READ_CARD_ACCESS) {
      enter(PaperStep.CARD_ACCESS);
    } else if (step == Step.SET_AT) {
      enter(PaperStep.SET_AT);
    } else if (step == Step.ENCRYPTED_NONCE) {
      enter(PaperStep.NONCE);
    } else if (step == Step.MAP_NONCE) {
      enter(textbook ? PaperStep.MAPPING_SECRET : PaperStep.PUBLIC_KEY);
    } else if (step == Step.KEY_AGREEMENT) {
      enter(PaperStep.SHARED_SECRET);
    } else {
      enter(PaperStep.TOKENS);
    }
  }

  private void enter(PaperStep next) {
    long now = System.nanoTime();
    if (current != null) {
      millis.merge(current, (now - since) / 1e6, Double::sum);
    }
    current = next;
    since = System.nanoTime();
  }

  private void advance(PaperStep from, PaperStep to) {
    if (current == from) {
      enter(to);
    }
  }

  private final class WatchedFixedBase extends FixedBaseStrategy {
    @Override
    public Element multiply(Group group, byte[] scalar, BasePoint base) {
      advance(PaperStep.MAPPING_SECRET, PaperStep.NONCE_PRODUCT);
      Element product = STRAIGHTFORWARD.multiply(group, scalar, base.element());
      advance(PaperStep.NONCE_PRODUCT, PaperStep.MAPPING_SECRET);
      return product;
    }
  }

  private final class WatchedVariableBase extends VariableBaseStrategy {
    @Override
    public Element multiply(Group group, byte[] scalar, Element point) {
      advance(PaperStep.ADDITION, PaperStep.PUBLIC_KEY);
      Element product = STRAIGHTFORWARD.multiply(group, scalar, point);
      advance(PaperStep.MAPPING_SECRET, PaperStep.ADDITION);
      return product;
    }
  }

  /** The nonce's step ends when its cipher is wiped, and the tokens' begins with the KDF. */
  private final class WatchedSymmetric implements SymmetricProvider {
    private final SymmetricProvider provider = new BuiltInSymmetric();

    @Override
    public BlockCipher aes(byte[] key) {
      BlockCipher cipher = provider.aes(key);
      return new BlockCipher() {
        @Override
        public void encrypt(byte[] data, int offset, int length) {
          cipher.encrypt(data, offset, length);
        }

        @Override
        public void decrypt(byte[] data, int offset, int length) {
          cipher.decrypt(data, offset, length);
        }

        @Override
        public void wipe() {
          cipher.wipe();
          advance(PaperStep.NONCE, PaperStep.MAPPING_KEY);
        }
      };
    }

    @Override
    public BlockCipher des(byte[] key) {
      return provider.des(key);
    }

    @Override
    public byte[] sha1(byte[] message) {
      advance(PaperStep.SHARED_SECRET, PaperStep.TOKENS);
      return provider.sha1(message);
    }

    @Override
    public byte[] sha256(byte[] message) {
      return provider.sha256(message);
    }
  }
}
