package eid.pace.document.internal.verify;

import eid.pace.document.internal.lds.ActiveAuthenticationKey;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.lds.SecurityObject;
import eid.pace.internal.iso7816.BadDataException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The evidence with its security files parsed. DG14 and DG15 are here only if EF.SOD has their
 * hashes, so no check can use a key that the issuer did not sign.
 */
final class ParsedEvidence {
  static final int DG14 = 14;
  static final int DG15 = 15;

  final Evidence evidence;
  final @Nullable SecurityObject sod;
  final @Nullable SecurityInfos dg14;
  final @Nullable ActiveAuthenticationKey activeKey;

  /** Why EF.SOD or a data group that is here could not be parsed, by its number. */
  final Map<Integer, BadDataException> problems = new HashMap<>();

  ParsedEvidence(Evidence evidence) {
    this.evidence = evidence;
    sod = parse(Evidence.SOD, evidence.sod(), SecurityObject::parse);
    dg14 = parse(DG14, ifSigned(DG14), SecurityInfos::ofDg14);
    activeKey = parse(DG15, ifSigned(DG15), ActiveAuthenticationKey::parse);
  }

  private interface Parser<T> {
    T parse(byte[] file) throws BadDataException;
  }

  private <T> @Nullable T parse(int number, byte @Nullable [] file, Parser<T> parser) {
    try {
      return file == null ? null : parser.parse(file);
    } catch (BadDataException e) {
      problems.put(number, e);
      return null;
    }
  }

  private byte @Nullable [] ifSigned(int number) {
    byte[] file = evidence.dataGroup(number);
    return file != null && sod != null && sod.matches(number, file) ? file : null;
  }

  boolean lists(int number) {
    return sod != null && sod.lists(number);
  }

  /** Whether we cannot tell what this group holds, or whether there is one. */
  boolean isDg14Unknown() {
    return sod == null || (sod.lists(DG14) && dg14 == null);
  }

  boolean isFrom(Evidence.Origin origin) {
    return evidence.origin() == origin;
  }
}
