package eid.pace.eac;

import eid.pace.eac.EidValue.Status;
import eid.pace.internal.iso7816.BadDataException;
import java.util.EnumMap;
import java.util.Map;

/** What the eID application has said. It is filled once, and then belongs to an EidResult. */
final class Answers {
  /** The requested data groups and the pseudonym, by their rights. */
  final Map<Right, EidValue<byte[]>> files = new EnumMap<>(Right.class);

  EidValue<Boolean> age;
  EidValue<Boolean> validity;
  EidValue<Boolean> community;
  EidValue<byte[]> revocationId;

  /** Starts with what holds if the card is never asked. */
  Answers(Rights requested, Rights granted, Questions questions, boolean hasSector) {
    for (Right right : requested.toSet()) {
      if (right.eidGroup() != 0 || right == Right.PSEUDONYM) {
        files.put(right, unasked(true, granted.contains(right)));
      }
    }
    age = unasked(questions.has(Questions.AGE), granted.contains(Right.AGE_VERIFICATION));
    validity = unasked(questions.has(Questions.VALIDITY), true);
    community =
        unasked(questions.has(Questions.COMMUNITY), granted.contains(Right.COMMUNITY_VERIFICATION));
    revocationId = unasked(hasSector, true);
  }

  /** Each call parses anew, so that no caller shares an array with another. */
  <T> EidValue<T> parsed(Right right, DataGroups.Parser<T> parser) {
    EidValue<byte[]> file = files.get(right);
    if (file == null) {
      return EidValue.missing(Status.NOT_REQUESTED);
    }
    try {
      return file.isPresent()
          ? EidValue.of(DataGroups.parse(right.eidGroup(), file.get(), parser))
          : EidValue.missing(file.status());
    } catch (BadDataException e) {
      throw new AssertionError("the group was parsed when it was read", e);
    }
  }

  /** Whether a value is wanted and allowed, and has not been obtained. */
  static boolean isOpen(EidValue<?> value) {
    return value.status() == Status.FAILED;
  }

  private static <T> EidValue<T> unasked(boolean requested, boolean granted) {
    return EidValue.missing(
        !requested ? Status.NOT_REQUESTED : granted ? Status.FAILED : Status.FORBIDDEN);
  }
}
