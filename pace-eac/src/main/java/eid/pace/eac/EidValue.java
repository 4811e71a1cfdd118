package eid.pace.eac;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One thing from the eID application, or why it is missing.
 *
 * @param <T> the type of the value
 */
public final class EidValue<T> {
  /** Whether there is a value, and if not, why. */
  public enum Status {
    /** The card gave it. A text may be empty. */
    PRESENT,
    /** The card does not have it. */
    ABSENT,
    /** The holder withheld the right to it, or the card refused access. */
    FORBIDDEN,
    /** The request did not ask for it. */
    NOT_REQUESTED,
    /**
     * The card was not trusted enough to be asked, or its answer was garbled. A check says which.
     */
    FAILED;

    /** The name in lower case with hyphens, such as {@code not-requested}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Status status;
  private final @Nullable T value;

  private EidValue(Status status, @Nullable T value) {
    this.status = status;
    this.value = value;
  }

  static <T> EidValue<T> of(T value) {
    return new EidValue<>(Status.PRESENT, value);
  }

  static <T> EidValue<T> missing(Status status) {
    return new EidValue<>(status, null);
  }

  public Status status() {
    return status;
  }

  public boolean isPresent() {
    return value != null;
  }

  /**
   * The value.
   *
   * @throws IllegalStateException if it is not present
   */
  public T get() {
    if (value == null) {
      throw new IllegalStateException("there is no value: its status is " + status);
    }
    return value;
  }

  /** The value if it is present, and otherwise {@code other}. */
  public T orElse(T other) {
    return value == null ? other : value;
  }

  /** The status alone, so that a log does not hold personal data. */
  @Override
  public String toString() {
    return status.toString();
  }
}
