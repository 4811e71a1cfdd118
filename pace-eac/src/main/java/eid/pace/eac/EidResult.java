package eid.pace.eac;

import eid.pace.document.PartialDate;
import eid.pace.document.Verdict;
import eid.pace.document.Verification;
import eid.pace.eac.EidValue.Status;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the eID application gave, and how far to trust it. Immutable.
 *
 * <p>Rely on it only if the {@link #verdict} is {@link Verdict#GENUINE}. A genuine card may still
 * have expired or have been reported lost: see {@link #documentValid} and {@link #revocationId}.
 * Texts are the card's own, so escape them for the place where they are shown.
 */
public final class EidResult {
  private final Verification verification;
  private final Rights granted;
  private final Answers answers;

  EidResult(Verification verification, Rights granted, Answers answers) {
    this.verification = verification;
    this.granted = granted;
    this.answers = answers;
  }

  public Verdict verdict() {
    return verification.verdict();
  }

  /** Each check behind the verdict, and the notes beside it. */
  public Verification verification() {
    return verification;
  }

  /** The rights that PACE was run with. From a remote client, this is that client's word. */
  public Rights grantedRights() {
    return granted;
  }

  /** Whether the card has not expired, by its own answer. */
  public EidValue<Boolean> documentValid() {
    return answers.validity;
  }

  /** The answer to {@link EidRequest#withMinimumAge}. */
  public EidValue<Boolean> ageReached() {
    return answers.age;
  }

  /** The answer to {@link EidRequest#withCommunity}. */
  public EidValue<Boolean> livesInCommunity() {
    return answers.community;
  }

  /** An identifier that is the same each time for this card and sector, and for no other. */
  public EidValue<byte[]> pseudonym() {
    return copy(answers.files.get(Right.PSEUDONYM));
  }

  /**
   * What to look for in the sector's list of lost and stolen cards. The library has no such list.
   * It asks for this whenever the credentials have a sector key.
   */
  public EidValue<byte[]> revocationId() {
    return copy(answers.revocationId);
  }

  /** Such as ID for an identity card, or AR for a residence permit. */
  public EidValue<String> documentType() {
    return answers.parsed(Right.DOCUMENT_TYPE, DataGroups::text);
  }

  /** ICAO's code of three letters, or D for Germany. */
  public EidValue<String> issuingState() {
    return answers.parsed(Right.ISSUING_STATE, DataGroups::issuingState);
  }

  public EidValue<PartialDate> dateOfExpiry() {
    return answers.parsed(Right.DATE_OF_EXPIRY, DataGroups::date);
  }

  public EidValue<String> givenNames() {
    return answers.parsed(Right.GIVEN_NAMES, DataGroups::text);
  }

  public EidValue<String> familyName() {
    return answers.parsed(Right.FAMILY_NAME, DataGroups::text);
  }

  /** A religious or artistic name. */
  public EidValue<String> artisticName() {
    return answers.parsed(Right.ARTISTIC_NAME, DataGroups::text);
  }

  public EidValue<String> academicTitle() {
    return answers.parsed(Right.ACADEMIC_TITLE, DataGroups::text);
  }

  /** Parts of it may be unknown. */
  public EidValue<PartialDate> dateOfBirth() {
    return answers.parsed(Right.DATE_OF_BIRTH, DataGroups::date);
  }

  public EidValue<Place> placeOfBirth() {
    return answers.parsed(Right.PLACE_OF_BIRTH, DataGroups::place);
  }

  /** A code, as in {@link #issuingState}. */
  public EidValue<String> nationality() {
    return answers.parsed(Right.NATIONALITY, DataGroups::text);
  }

  /** F, M, or a space if it is not specified. */
  public EidValue<String> sex() {
    return answers.parsed(Right.SEX, DataGroups::text);
  }

  /** Encoded values by their dotted object identifiers. An entry without a value has no bytes. */
  public EidValue<Map<String, byte[]>> optionalData() {
    return answers.parsed(Right.OPTIONAL_DATA, DataGroups::optionalData);
  }

  public EidValue<String> birthName() {
    return answers.parsed(Right.BIRTH_NAME, DataGroups::text);
  }

  /** An image in JPEG 2000. */
  public EidValue<byte[]> writtenSignature() {
    return answers.parsed(Right.WRITTEN_SIGNATURE, DataGroups::octets);
  }

  public EidValue<PartialDate> dateOfIssue() {
    return answers.parsed(Right.DATE_OF_ISSUE, DataGroups::date);
  }

  /** One or more places of residence. A German card has one. */
  public EidValue<List<Place>> addresses() {
    return answers.parsed(Right.ADDRESS, DataGroups::places);
  }

  /** The digits of which {@link EidRequest#withCommunity} takes the first. */
  public EidValue<String> communityId() {
    return answers.parsed(Right.COMMUNITY_ID, DataGroups::digits);
  }

  public EidValue<String> residencePermit1() {
    return answers.parsed(Right.RESIDENCE_PERMIT_1, DataGroups::compressibleText);
  }

  public EidValue<String> residencePermit2() {
    return answers.parsed(Right.RESIDENCE_PERMIT_2, DataGroups::compressibleText);
  }

  /** A URI that starts with tel:. */
  public EidValue<String> phoneNumber() {
    return answers.parsed(Right.PHONE_NUMBER, DataGroups::text);
  }

  public EidValue<String> emailAddress() {
    return answers.parsed(Right.EMAIL_ADDRESS, DataGroups::text);
  }

  /**
   * The bytes of the data group that a right reads.
   *
   * @throws IllegalArgumentException if it reads no group of the eID application
   */
  public EidValue<byte[]> dataGroup(Right right) {
    if (right.eidGroup() == 0) {
      throw new IllegalArgumentException(right + " reads no data group of the eID application");
    }
    return copy(answers.files.get(right));
  }

  private static EidValue<byte[]> copy(@Nullable EidValue<byte[]> value) {
    if (value == null) {
      return EidValue.missing(Status.NOT_REQUESTED);
    }
    return value.isPresent() ? EidValue.of(value.get().clone()) : value;
  }

  /** The verdict alone, so that a log does not hold personal data. */
  @Override
  public String toString() {
    return "eID: " + verdict();
  }
}
