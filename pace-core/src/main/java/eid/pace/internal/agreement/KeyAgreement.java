package eid.pace.internal.agreement;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * The group arithmetic of one handshake, for one thread at a time. Whatever the card sends gives
 * the right result or a {@link BadKeyException}. Every encoding is at full width.
 */
public final class KeyAgreement {
  private final Multiplier multiplier;
  private final Equation equation;
  private final Group group;
  private final byte[] mappingSecret;
  private final byte[] privateKey;

  private byte[] mappingKey;
  private byte[] chipMappingKey;
  private byte[] publicKey;

  /** Null where the equation never forms it. */
  private Element mappedGenerator;

  /** Null unless it was formed ahead. */
  private Element generatorProduct;

  private boolean wiped;

  /** Takes over x (null for Integrated Mapping) and SK, both in [1, order) and of its length. */
  public KeyAgreement(Multiplier multiplier, Equation equation, byte[] x, byte[] sk) {
    this.multiplier = multiplier;
    this.equation = equation;
    this.group = multiplier.group;
    this.mappingSecret = x;
    this.privateKey = sk;
  }

  /**
   * Does all that needs no card, and builds the generator's tables if they are missing. That takes
   * about as long as a handshake, so call this only when nobody is waiting.
   */
  public void prepare() {
    require(true);
    if (mappingSecret == null) {
      multiplier.context.integratedMapping();
    } else if (mappingKey == null) {
      multiplier.buildTables();
      computeMappingKey();
    }
  }

  /** X = x * G. */
  public byte[] mappingKey() {
    require(mappingSecret != null);
    if (mappingKey == null) {
      if (multiplier.context.tablesAreDue()) {
        multiplier.buildTables();
      }
      computeMappingKey();
    }
    return Bytes.copy(mappingKey);
  }

  /**
   * Does the part of {@link #mapGeneric} that needs no key of the card, if the equation has one.
   */
  public void anticipate(byte[] nonce) {
    require(publicKey == null && generatorProduct == null);
    if (equation.isSeparable()) {
      byte[] a = generatorScalar(nonce);
      generatorProduct = multiplier.timesGenerator(a);
      Bytes.wipe(a);
    }
  }

  /** Our ephemeral public key, SK * (nonce * G + x * Y). The nonce may have any value. */
  public byte[] mapGeneric(byte[] nonce, byte[] chipMappingKey) throws BadKeyException {
    require(publicKey == null);
    Element y = multiplier.decodeOther(chipMappingKey, mappingKey());
    this.chipMappingKey = Bytes.copy(chipMappingKey);
    if (equation.foldsPrivateKey) {
      byte[] b = multiplier.scalars.multiply(privateKey, mappingSecret);
      Element key = evaluate(nonce, b, y);
      Bytes.wipe(b);
      return publish(key);
    }
    mappedGenerator = evaluate(nonce, mappingSecret, y);
    return publish(multiplier.times(privateKey, mappedGenerator));
  }

  /** Our ephemeral public key, SK * G', where G' encodes the pseudo-random function's output. */
  public byte[] mapIntegrated(byte[] prfOutput) throws BadKeyException {
    require(publicKey == null);
    byte[] encoding = multiplier.context.integratedMapping().map(prfOutput);
    mappedGenerator = group.decodeTrusted(encoding);
    Bytes.wipe(encoding);
    if (mappedGenerator == null) {
      throw new BadKeyException("maps to no element of the group");
    }
    return publish(multiplier.times(privateKey, mappedGenerator));
  }

  /** G', after a mapping. Where the equation never formed it, it is PK / SK. */
  public byte[] mappedGenerator() {
    require(publicKey != null);
    if (mappedGenerator == null) {
      byte[] inverse = multiplier.scalars.invert(privateKey);
      mappedGenerator = multiplier.times(inverse, group.decodeTrusted(publicKey));
      Bytes.wipe(inverse);
    }
    return group.encode(mappedGenerator);
  }

  /** SK times the chip's ephemeral key: its x-coordinate, or the residue. */
  public byte[] sharedSecret(byte[] chipKey) throws BadKeyException {
    require(publicKey != null);
    return multiplier.sharedSecret(privateKey, multiplier.decodeOther(chipKey, publicKey));
  }

  /** Chip Authentication Mapping: the chip's claim about the mapping key that it sent. */
  public MappingProof mappingProof(byte[] caScalar) {
    require(chipMappingKey != null);
    return new MappingProof(caScalar, chipMappingKey);
  }

  /** Overwrites every secret. Nothing but this method can be called afterwards. */
  public void wipe() {
    if (!wiped) {
      wiped = true;
      Bytes.wipe(mappingSecret);
      Bytes.wipe(privateKey);
      if (mappedGenerator != null) {
        group.wipe(mappedGenerator);
      }
      if (generatorProduct != null) {
        group.wipe(generatorProduct);
      }
      group.wipe();
    }
  }

  private Element evaluate(byte[] nonce, byte[] b, Element y) {
    if (generatorProduct != null) {
      return Equation.complete(multiplier, generatorProduct, b, y);
    }
    byte[] a = generatorScalar(nonce);
    Element total = equation.evaluate(multiplier, a, b, y);
    Bytes.wipe(a);
    return total;
  }

  private byte[] generatorScalar(byte[] nonce) {
    if (equation.foldsPrivateKey) {
      return multiplier.scalars.multiply(privateKey, nonce);
    }
    // A nonce that is shorter than the order stays short, for the strategies that gain by that.
    return nonce.length < privateKey.length ? Bytes.copy(nonce) : multiplier.scalars.reduce(nonce);
  }

  private void computeMappingKey() {
    mappingKey = multiplier.encodeAndWipe(multiplier.timesGenerator(mappingSecret));
  }

  private byte[] publish(Element key) throws BadKeyException {
    Bytes.wipe(mappingSecret);
    publicKey = multiplier.encodeFinite(key);
    return Bytes.copy(publicKey);
  }

  /** Going on with wiped or spent secrets would compute with zeros. */
  private void require(boolean inOrder) {
    if (wiped || !inOrder) {
      throw new RuntimeException("The key agreement is used out of order");
    }
  }
}
