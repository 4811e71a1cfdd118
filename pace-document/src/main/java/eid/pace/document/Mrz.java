package eid.pace.document;

import eid.pace.document.internal.lds.Zone;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The holder's data from DG1, which repeats the printed machine-readable zone. Fillers are dropped
 * or become spaces, and a field without content is empty. The text is whatever the chip chose:
 * believe it only as far as the verdict goes, and escape it for a terminal or a file name.
 */
public final class Mrz {
  private final Zone zone;
  private final PartialDate birthDate;
  private final PartialDate expiryDate;

  Mrz(Zone zone, Date now) {
    this.zone = zone;
    this.birthDate = new PartialDate(zone.birth(now));
    this.expiryDate = new PartialDate(zone.expiry(now));
  }

  /** {@code TD1} (a card), {@code TD2}, or {@code TD3} (a passport). */
  public String format() {
    return zone.format();
  }

  /** The two or three lines, with their fillers. */
  public List<String> lines() {
    return zone.lines();
  }

  /** The kind of document, such as {@code P} or {@code ID}. */
  public String code() {
    return zone.code();
  }

  /** The issuing state, such as {@code FRA}. Germany is {@code D}. */
  public String issuer() {
    return zone.issuer();
  }

  /** The whole document number, even if it has more than nine characters. */
  public String number() {
    return zone.number();
  }

  /** In capitals without accents, and perhaps cut short. */
  public String surname() {
    return zone.surname();
  }

  /** Separated by spaces. */
  public String givenNames() {
    return zone.givenNames();
  }

  /** A state, written as the {@link #issuer} is. */
  public String nationality() {
    return zone.nationality();
  }

  /** {@code F}, {@code M}, {@code X}, or empty. */
  public String sex() {
    return zone.sex();
  }

  /**
   * The zone has no century. This is the last such date that lies neither in the future nor after
   * the expiry, so a holder of 101 appears as one year old. DG11 may have the whole date.
   */
  public PartialDate birthDate() {
    return birthDate;
  }

  /** The last day of validity, in the century that puts it at most 60 years ahead. */
  public PartialDate expiryDate() {
    return expiryDate;
  }

  /** YYMMDD as in the zone, with fillers for what is unknown. */
  public String rawBirthDate() {
    return zone.birthDate();
  }

  /** YYMMDD as in the zone. */
  public String rawExpiryDate() {
    return zone.expiryDate();
  }

  /** What the issuer chose to add, often a personal number. */
  public String optionalData() {
    return zone.optionalData();
  }

  /**
   * Which of {@code number}, {@code birthDate}, {@code expiryDate}, {@code optionalData} and {@code
   * composite} do not match their check digits. Usually none.
   */
  public List<String> wrongCheckDigits() {
    return zone.wrongCheckDigits();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mrz && lines().equals(((Mrz) other).lines());
  }

  @Override
  public int hashCode() {
    return lines().hashCode();
  }

  /** Names the format alone, since the zone is the chip's password. */
  @Override
  public String toString() {
    return format() + " zone";
  }
}
