package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Texts;

/** What is reported beside the verdict. Immutable. */
public final class Remark {
  private final String name;
  private final String text;

  public Remark(String name, String text) {
    this.name = name;
    this.text = text;
  }

  public String name() {
    return name;
  }

  public String text() {
    return Texts.printable(text);
  }
}
