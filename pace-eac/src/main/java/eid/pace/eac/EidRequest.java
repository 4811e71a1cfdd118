package eid.pace.eac;

import eid.pace.eac.internal.Steps;
import eid.pace.internal.util.Bytes;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/**
 * What a terminal wants from the eID application. Immutable: each {@code with} method returns a
 * changed copy.
 *
 * <pre>
 * EidRequest.of(Right.GIVEN_NAMES, Right.FAMILY_NAME).withMinimumAge(18)
 * </pre>
 *
 * <p>Every read also asks whether the card is still valid, which needs no right.
 */
public final class EidRequest {
  private static final int NO_AGE = -1;
  private static final int MAX_AGE = 150;

  static {
    Steps.install(new StepsForReplay());
  }

  private final Rights all;
  private final Rights optional;
  private final int age;
  private final byte @Nullable [] community;

  private EidRequest(Rights all, Rights optional, int age, byte @Nullable [] community) {
    this.all = all;
    this.optional = optional;
    this.age = age;
    this.community = community;
  }

  /**
   * Asks for these rights, and reads the data that they name.
   *
   * @throws IllegalArgumentException if one is not an authentication terminal's
   */
  public static EidRequest of(Right... rights) {
    Rights none = Rights.none(TerminalType.AUTHENTICATION_TERMINAL);
    return new EidRequest(none.with(rights), none, NO_AGE, null);
  }

  /** Also asks for these, which the holder may withhold at an {@link EidClient}. */
  public EidRequest withOptional(Right... rights) {
    return new EidRequest(all.with(rights), optional.with(rights), age, community);
  }

  /**
   * Also asks whether the holder has had this birthday by today in GMT. The card answers yes or no,
   * and keeps the date of birth to itself.
   *
   * @throws IllegalArgumentException unless the age is from 0 to 150
   */
  public EidRequest withMinimumAge(int years) {
    if (years < 0 || years > MAX_AGE) {
      throw new IllegalArgumentException("an age is from 0 to 150, and " + years + " is not");
    }
    return new EidRequest(all.with(Right.AGE_VERIFICATION), optional, years, community);
  }

  /**
   * Also asks whether the holder's community id starts with these digits. A German id has the
   * country 0276, then two digits each for the state, district and county, and four for the
   * municipality.
   *
   * @throws IllegalArgumentException unless there are 2 to 14 digits, and an even number of them
   */
  public EidRequest withCommunity(String digits) {
    if (!digits.matches("([0-9]{2}){1,7}")) {
      throw new IllegalArgumentException(
          "a community id has an even number of digits, from 2 to 14, such as 027605");
    }
    return new EidRequest(
        all.with(Right.COMMUNITY_VERIFICATION), optional, age, Bytes.fromHex(digits));
  }

  /** Every right that it asks for, optional or not: what to show before the PIN is typed. */
  public Rights rights() {
    return all;
  }

  Rights optionalRights() {
    return optional;
  }

  Rights requiredRights() {
    return all.without(optional.toSet().toArray(new Right[0]));
  }

  EidRequest withCanAllowed() {
    return new EidRequest(all.with(Right.CAN_ALLOWED), optional, age, community);
  }

  Questions questionsAt(Date now) {
    Questions questions = Questions.NONE;
    if (age != NO_AGE) {
      questions = questions.withDay(Questions.AGE, Days.yearsBefore(now, age));
    }
    questions = questions.withDay(Questions.VALIDITY, Days.of(now));
    return community == null ? questions : questions.with(Questions.COMMUNITY, community);
  }
}
