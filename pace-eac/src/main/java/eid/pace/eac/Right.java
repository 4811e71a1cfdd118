package eid.pace.eac;

import static eid.pace.eac.TerminalType.AUTHENTICATION_TERMINAL;
import static eid.pace.eac.TerminalType.INSPECTION_SYSTEM;
import static eid.pace.eac.TerminalType.SIGNATURE_TERMINAL;

/**
 * One thing that a terminal may do with a card (TR-03110 part 4, 2). A right that is named after
 * data is the right to read them. Later releases may add rights.
 */
public enum Right {
  AGE_VERIFICATION(AUTHENTICATION_TERMINAL, 0, "Check whether you have reached an age"),
  COMMUNITY_VERIFICATION(AUTHENTICATION_TERMINAL, 1, "Check whether you live in a place"),
  PSEUDONYM(AUTHENTICATION_TERMINAL, 2, "Recognize your card by a pseudonym"),
  PRIVILEGED_TERMINAL(AUTHENTICATION_TERMINAL, 3, "Use a key that identifies your card"),
  CAN_ALLOWED(
      AUTHENTICATION_TERMINAL, 4, "Read your card without your PIN, with the number printed on it"),
  PIN_MANAGEMENT(AUTHENTICATION_TERMINAL, 5, "Change, activate or deactivate your PIN"),
  INSTALL_CERTIFICATE(AUTHENTICATION_TERMINAL, 6, "Install a signature certificate"),
  INSTALL_QUALIFIED_CERTIFICATE(
      AUTHENTICATION_TERMINAL, 7, "Install a qualified signature certificate"),
  DOCUMENT_TYPE(AUTHENTICATION_TERMINAL, 8, "Read the type of document"),
  ISSUING_STATE(AUTHENTICATION_TERMINAL, 9, "Read the issuing state"),
  DATE_OF_EXPIRY(AUTHENTICATION_TERMINAL, 10, "Read the date of expiry"),
  GIVEN_NAMES(AUTHENTICATION_TERMINAL, 11, "Read your given names"),
  FAMILY_NAME(AUTHENTICATION_TERMINAL, 12, "Read your family name"),
  ARTISTIC_NAME(AUTHENTICATION_TERMINAL, 13, "Read your religious or artistic name"),
  ACADEMIC_TITLE(AUTHENTICATION_TERMINAL, 14, "Read your academic title"),
  DATE_OF_BIRTH(AUTHENTICATION_TERMINAL, 15, "Read your date of birth"),
  PLACE_OF_BIRTH(AUTHENTICATION_TERMINAL, 16, "Read your place of birth"),
  NATIONALITY(AUTHENTICATION_TERMINAL, 17, "Read your nationality"),
  SEX(AUTHENTICATION_TERMINAL, 18, "Read your sex"),
  OPTIONAL_DATA(AUTHENTICATION_TERMINAL, 19, "Read the optional data"),
  BIRTH_NAME(AUTHENTICATION_TERMINAL, 20, "Read your name at birth"),
  WRITTEN_SIGNATURE(AUTHENTICATION_TERMINAL, 21, "Read the image of your signature"),
  DATE_OF_ISSUE(AUTHENTICATION_TERMINAL, 22, "Read the date of issue"),
  DATA_GROUP_16(AUTHENTICATION_TERMINAL, 23, "Read the reserved data group 16"),
  ADDRESS(AUTHENTICATION_TERMINAL, 24, "Read your address"),
  COMMUNITY_ID(AUTHENTICATION_TERMINAL, 25, "Read your community id"),
  RESIDENCE_PERMIT_1(AUTHENTICATION_TERMINAL, 26, "Read your residence permit, part 1"),
  RESIDENCE_PERMIT_2(AUTHENTICATION_TERMINAL, 27, "Read your residence permit, part 2"),
  PHONE_NUMBER(AUTHENTICATION_TERMINAL, 28, "Read your phone number"),
  EMAIL_ADDRESS(AUTHENTICATION_TERMINAL, 29, "Read your e-mail address"),
  PSEUDONYMOUS_SIGNATURE(AUTHENTICATION_TERMINAL, 30, "Sign under a pseudonym"),
  WRITE_EMAIL_ADDRESS(AUTHENTICATION_TERMINAL, 32, "Change your e-mail address"),
  WRITE_PHONE_NUMBER(AUTHENTICATION_TERMINAL, 33, "Change your phone number"),
  WRITE_RESIDENCE_PERMIT_2(AUTHENTICATION_TERMINAL, 34, "Change your residence permit, part 2"),
  WRITE_RESIDENCE_PERMIT_1(AUTHENTICATION_TERMINAL, 35, "Change your residence permit, part 1"),
  WRITE_COMMUNITY_ID(AUTHENTICATION_TERMINAL, 36, "Change your community id"),
  WRITE_ADDRESS(AUTHENTICATION_TERMINAL, 37, "Change your address"),
  FINGERPRINTS(INSPECTION_SYSTEM, 0, "Read your fingerprints"),
  IRIS(INSPECTION_SYSTEM, 1, "Read the images of your irises"),
  SIGNATURE(SIGNATURE_TERMINAL, 0, "Make an electronic signature"),
  QUALIFIED_SIGNATURE(SIGNATURE_TERMINAL, 1, "Make a qualified electronic signature");

  private static final int LAST_DATA_GROUP = 22;

  final TerminalType type;

  /** Counted from the lowest bit of the last byte. */
  final int bit;

  private final String words;

  Right(TerminalType type, int bit, String words) {
    this.type = type;
    this.bit = bit;
    this.words = words;
  }

  /** English words for a consent screen, such as "Read your date of birth". */
  public String consentText() {
    return words;
  }

  /** The number of the eID application's data group that this right reads, or 0. */
  int eidGroup() {
    int group = bit - 7;
    return type == AUTHENTICATION_TERMINAL && group >= 1 && group <= LAST_DATA_GROUP ? group : 0;
  }
}
