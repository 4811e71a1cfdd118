package eid.pace.document;

/** Something that a person should know about a document, and that does not change its verdict. */
public final class Note {
  private final String name;
  private final String text;

  Note(String name, String text) {
    this.name = name;
    this.text = text;
  }

  /**
   * {@code crl-missing}, {@code crl-stale}, {@code weak-algorithm} or {@code document-expired}.
   * Later versions may add names.
   */
  public String name() {
    return name;
  }

  /** A sentence for a person. Its wording may change. */
  public String text() {
    return text;
  }

  @Override
  public String toString() {
    return name + ": " + text;
  }
}
