package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Names;
import eid.pace.eac.EidResult;
import eid.pace.eac.EidValue;
import eid.pace.eac.Right;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What {@code pace eid --read} can name. Each has the name of its {@link Right}. */
enum EidField {
  DOCUMENT_TYPE(EidResult::documentType),
  ISSUING_STATE(EidResult::issuingState),
  DATE_OF_EXPIRY(EidResult::dateOfExpiry),
  GIVEN_NAMES(EidResult::givenNames),
  FAMILY_NAME(EidResult::familyName),
  ARTISTIC_NAME(EidResult::artisticName),
  ACADEMIC_TITLE(EidResult::academicTitle),
  DATE_OF_BIRTH(EidResult::dateOfBirth),
  PLACE_OF_BIRTH(EidResult::placeOfBirth),
  NATIONALITY(EidResult::nationality),
  SEX(EidResult::sex),
  OPTIONAL_DATA(EidResult::optionalData),
  BIRTH_NAME(EidResult::birthName),
  WRITTEN_SIGNATURE(EidResult::writtenSignature),
  DATE_OF_ISSUE(EidResult::dateOfIssue),
  ADDRESS(EidResult::addresses),
  COMMUNITY_ID(EidResult::communityId),
  RESIDENCE_PERMIT_1(EidResult::residencePermit1),
  RESIDENCE_PERMIT_2(EidResult::residencePermit2),
  PHONE_NUMBER(EidResult::phoneNumber),
  EMAIL_ADDRESS(EidResult::emailAddress),
  PSEUDONYM(EidResult::pseudonym);

  private static final Pattern WORD_START = Pattern.compile("_(.)");

  @SuppressWarnings("ImmutableEnumChecker") // Method references have no state.
  private final Function<EidResult, EidValue<?>> getter;

  EidField(Function<EidResult, EidValue<?>> getter) {
    this.getter = getter;
  }

  Right right() {
    return Right.valueOf(name());
  }

  EidValue<?> in(EidResult result) {
    return getter.apply(result);
  }

  /** Such as "Date of birth". */
  String label() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Such as dateOfBirth. */
  String jsonName() {
    return WORD_START
        .matcher(name().toLowerCase(Locale.ROOT))
        .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
  }

  static final class Spelling extends Names<EidField> {
    Spelling() {
      super(values());
    }
  }
}
