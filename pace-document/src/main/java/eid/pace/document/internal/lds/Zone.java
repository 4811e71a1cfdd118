package eid.pace.document.internal.lds;

import static eid.pace.internal.password.MrzLayout.DATE_LENGTH;
import static eid.pace.internal.password.MrzLayout.NUMBER_LENGTH;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.password.MrzLayout;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;

/**
 * The machine-readable zone in DG1 (ICAO Doc 9303 parts 4 to 6). Its fields hold whatever
 * characters the card chose, and a wrong check digit loses none of them.
 */
public final class Zone {
  private static final int STATE_LENGTH = 3;
  private static final char FILLER = '<';

  /** An expiry date is taken to lie at most this far ahead. */
  private static final int LONGEST_VALIDITY = 60 * Dates.YEAR;

  private final byte[] bytes;
  private final String text;
  private final MrzLayout layout;

  private Zone(Tlv zone, MrzLayout layout) {
    this.bytes = zone.value();
    this.text = DataObjects.characters(zone);
    this.layout = layout;
  }

  public static Zone parse(byte[] dg1) throws MalformedFileException {
    try {
      Tlv zone = DataObjects.first(DataObjects.outer(dg1, 0x61), 0x5F1F);
      MrzLayout layout = MrzLayout.ofLength(zone.length());
      if (layout == null) {
        throw new BadDataException(
            "its zone has " + zone.length() + " characters, not 72, 88 or 90");
      }
      return new Zone(zone, layout);
    } catch (BadDataException e) {
      throw new MalformedFileException("DG1", e);
    }
  }

  public String format() {
    return layout.name;
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (int line = 0; line < layout.lines; line++) {
      lines.add(at(line * layout.width, layout.width));
    }
    return Collections.unmodifiableList(lines);
  }

  public String code() {
    return words(at(0, 2));
  }

  public String issuer() {
    return words(at(2, STATE_LENGTH));
  }

  public String number() {
    String number = numberWithCheckDigit();
    return words(number.substring(0, number.length() - 1));
  }

  /** With its fillers, as it enters the key of BAC. */
  public String numberWithCheckDigit() {
    String overflow = numberOverflow();
    return overflow.isEmpty()
        ? at(layout.numberAt, NUMBER_LENGTH + 1)
        : at(layout.numberAt, NUMBER_LENGTH) + overflow;
  }

  public String surname() {
    return words(names()[0]);
  }

  public String givenNames() {
    String[] names = names();
    return names.length == 1 ? "" : words(names[1]);
  }

  public String nationality() {
    return words(at(layout.nationalityAt, STATE_LENGTH));
  }

  /** YYMMDD, with fillers for what is unknown. */
  public String birthDate() {
    return at(layout.birthAt, DATE_LENGTH);
  }

  public String sex() {
    return words(at(layout.sexAt, 1));
  }

  public String expiryDate() {
    return at(layout.expiryAt, DATE_LENGTH);
  }

  /** The birth date as one of {@link Dates}: neither after {@code now} nor after the expiry. */
  public int birth(Date now) {
    int expiry = expiry(now);
    // A day ahead, for the time zones east of UTC.
    int today = Dates.of(now) + 1;
    return Dates.notAfter(birthDate(), expiry < Dates.YEAR ? today : Math.min(today, expiry));
  }

  /** The expiry date as one of {@link Dates}. */
  public int expiry(Date now) {
    return Dates.notAfter(expiryDate(), Dates.of(now) + LONGEST_VALIDITY);
  }

  public String optionalData() {
    String first = optional().substring(numberOverflow().length());
    return words(layout.lines == 3 ? first + FILLER + moreOptional() : first);
  }

  /** The names of the fields that do not match their check digits. */
  public List<String> wrongCheckDigits() {
    List<String> wrong = new ArrayList<>();
    if (layout.numberOverflow(bytes) < 0) {
      wrong.add("number");
    }
    if (!MrzLayout.verifies(bytes, layout.birthAt, DATE_LENGTH)) {
      wrong.add("birthDate");
    }
    if (!MrzLayout.verifies(bytes, layout.expiryAt, DATE_LENGTH)) {
      wrong.add("expiryDate");
    }
    // A visa has optional data in the places of the last two.
    if (text.charAt(0) != 'V') {
      boolean hasOptionalDigit = layout.optionalEnd + 1 == layout.compositeAt;
      if (hasOptionalDigit && !MrzLayout.verifies(bytes, layout.optionalAt, optional().length())) {
        wrong.add("optionalData");
      }
      byte[] composite = composite().getBytes(StandardCharsets.ISO_8859_1);
      if (!MrzLayout.verifies(composite, 0, composite.length - 1)) {
        wrong.add("composite");
      }
    }
    return Collections.unmodifiableList(wrong);
  }

  /** All from the number to the last check digit, but for the nationality and the sex. */
  private String composite() {
    StringBuilder covered = new StringBuilder();
    for (int i = layout.numberAt; i <= layout.compositeAt; i++) {
      boolean inNationality = i >= layout.nationalityAt && i < layout.nationalityAt + STATE_LENGTH;
      if (i != layout.sexAt && !inNationality) {
        covered.append(text.charAt(i));
      }
    }
    return covered.toString();
  }

  /** A long number has a filler for a check digit; its rest and digit open the optional data. */
  private String numberOverflow() {
    if (text.charAt(layout.numberAt + NUMBER_LENGTH) != FILLER) {
      return "";
    }
    int verified = layout.numberOverflow(bytes);
    return verified < 0 ? optional().split("<", 2)[0] : optional().substring(0, verified + 1);
  }

  private String optional() {
    return text.substring(layout.optionalAt, layout.optionalEnd);
  }

  private String moreOptional() {
    return text.substring(layout.nationalityAt + STATE_LENGTH, layout.compositeAt);
  }

  private String[] names() {
    return text.substring(layout.namesAt, layout.namesEnd).split("<<", 2);
  }

  private String at(int start, int length) {
    return text.substring(start, start + length);
  }

  private static String words(String field) {
    return field.replaceAll("^<+|<+\\z", "").replaceAll("<+", " ");
  }
}
