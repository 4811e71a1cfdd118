package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/** A sum whose products share their additions two by two, and their doublings all together. */
abstract class Pairing {
  /** The term for j * p + k * q. */
  abstract Term pair(Group group, byte[] j, Element p, byte[] k, Element q);

  /** The sum of {@link SumStrategy}. A product without a partner is taken in w-NAF. */
  final Element sum(
      Group group,
      byte[] baseScalar,
      BasePoint base,
      byte[][] scalars,
      Element[] points,
      int loneWidth) {
    Term[] terms = new Term[points.length / 2 + 1];
    terms[0] = pair(group, baseScalar, base.element(), scalars[0], points[0]);
    for (int i = 1; i < points.length; i += 2) {
      terms[(i + 1) / 2] =
          i + 1 < points.length
              ? pair(group, scalars[i], points[i], scalars[i + 1], points[i + 1])
              : Term.naf(group, scalars[i], points[i], loneWidth);
    }
    return Term.sum(group, terms);
  }
}
