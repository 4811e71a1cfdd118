package eid.pace.document;

import java.util.Locale;

/** One check on a document, and what came of it. Immutable. */
public final class Check {
  /** What came of a check. */
  public enum Result {
    /** It ran, and holds. */
    PASSED,

    /** It ran, and does not hold. */
    FAILED,

    /** The document calls for it, but it could not run. That lowers the verdict. */
    UNDETERMINED,

    /** It did not run, and the verdict does not count that against the document. */
    NOT_CHECKED;

    /** The name in lower case with hyphens, such as {@code not-checked}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final String name;
  private final Result result;
  private final String reason;

  Check(String name, Result result, String reason) {
    this.name = name;
    this.result = result;
    this.reason = reason;
  }

  /** A fixed name for programs, such as {@code signature}, {@code revocation} or {@code dg1}. */
  public String name() {
    return name;
  }

  public Result result() {
    return result;
  }

  /** Why, for a person. It has no control characters, and its wording may change. */
  public String reason() {
    return reason;
  }

  @Override
  public String toString() {
    return name + ": " + result + ". " + reason;
  }
}
