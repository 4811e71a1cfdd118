package eid.pace.internal.agreement;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.strategy.BasePoint;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.Precomputation;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;

/** One handshake's group, bound to the chosen strategies, and the way in and out of it. */
public final class Multiplier {
  private static final byte UNCOMPRESSED = 4;

  final GroupContext context;
  final Group group;
  final Scalars scalars;
  private final BasePoint base;
  private final FixedBaseStrategy fixedBase;
  private final VariableBaseStrategy variableBase;
  private final SumStrategy sum;

  public Multiplier(
      GroupContext context,
      FixedBaseStrategy fixedBase,
      VariableBaseStrategy variableBase,
      SumStrategy sum) {
    this.context = context;
    this.group = context.newGroup();
    this.scalars = context.newScalars();
    this.base = context.basePoint();
    this.fixedBase = fixedBase;
    this.variableBase = variableBase;
    this.sum = sum;
  }

  void buildTables() {
    build(fixedBase.precomputation());
    build(sum.precomputation());
  }

  Element timesGenerator(byte[] scalar) {
    return fixedBase.multiply(group, scalar, base);
  }

  Element times(byte[] scalar, Element point) {
    return variableBase.multiply(group, scalar, point);
  }

  Element sum(byte[] generatorScalar, byte[][] pointScalars, Element[] points) {
    return sum.sum(group, generatorScalar, base, pointScalars, points);
  }

  /** The product's x-coordinate, or the residue, at full width. */
  byte[] sharedSecret(byte[] privateKey, Element chipKey) throws BadKeyException {
    byte[] shared = encodeFinite(times(privateKey, chipKey));
    if (!group.parameters().isEllipticCurve()) {
      return shared;
    }
    byte[] x = Bytes.slice(shared, 1, shared.length / 2);
    Bytes.wipe(shared);
    return x;
  }

  /** Also wipes the element: even a public point's projective form tells of its scalar. */
  byte[] encodeFinite(Element element) throws BadKeyException {
    byte[] encoding = group.isIdentity(element) ? null : group.encode(element);
    group.wipe(element);
    if (encoding == null) {
      throw new BadKeyException(
          group.parameters().isEllipticCurve()
              ? "leads to the point at infinity"
              : "leads to the value 1");
    }
    return encoding;
  }

  byte[] encodeAndWipe(Element finite) {
    byte[] encoding = group.encode(finite);
    group.wipe(finite);
    return encoding;
  }

  Element decodeOther(byte[] key, byte[] ours) throws BadKeyException {
    if (Bytes.equal(key, ours)) {
      throw new BadKeyException("is the same as the terminal's");
    }
    return decode(key);
  }

  /** Checks the form here, so that no provider ever sees a malformed key. */
  Element decode(byte[] key) throws BadKeyException {
    DomainParameters parameters = group.parameters();
    boolean curve = parameters.isEllipticCurve();
    if (!parameters.isWellFormed(key)) {
      int length = parameters.generator().length;
      if (key.length != length) {
        throw new BadKeyException("has " + key.length + " bytes, not " + length);
      }
      if (curve && key[0] != UNCOMPRESSED) {
        throw new BadKeyException("is not an uncompressed point");
      }
      throw new BadKeyException(curve ? "has a coordinate that is not below p" : "is not below p");
    }
    Element element = group.decode(key);
    if (element == null) {
      throw new BadKeyException(curve ? "is not on the curve" : "does not generate the subgroup");
    }
    return element;
  }

  private void build(Precomputation recipe) {
    if (recipe != null) {
      base.table(group, recipe);
    }
  }
}
