package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Texts;

/** The result of one check. Immutable. */
public final class Finding {
  private final String name;
  private final Grade grade;
  private final String reason;

  public Finding(String name, Grade grade, String reason) {
    this.name = name;
    this.grade = grade;
    this.reason = reason;
  }

  public static Finding invalid(String name, String reason) {
    return new Finding(name, Grade.INVALID, reason);
  }

  public static Finding incomplete(String name, String reason) {
    return new Finding(name, Grade.INCOMPLETE, reason);
  }

  public static Finding notChecked(String name, String reason) {
    return new Finding(name, Grade.NOT_CHECKED, reason);
  }

  public static Finding passed(String name, String reason) {
    return new Finding(name, Grade.PASSED, reason);
  }

  public static Finding proved(String name, String reason) {
    return new Finding(name, Grade.PROVED, reason);
  }

  public String name() {
    return name;
  }

  public Grade grade() {
    return grade;
  }

  /** Safe to print, although it may quote a card, a certificate or a file's name. */
  public String reason() {
    return Texts.printable(reason);
  }
}
