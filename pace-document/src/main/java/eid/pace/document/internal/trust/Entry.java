package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Name;
import eid.pace.internal.iso7816.BadDataException;
import org.jspecify.annotations.Nullable;

/** What became of one object in a source of trust. Immutable. */
public final class Entry {
  /** What the object is. */
  public enum Kind {
    AUTHORITY,
    LINK,
    MASTER_LIST,
    CRL,
    SIGNER,
    UNREADABLE
  }

  public final String source;
  public final Kind kind;
  public final boolean accepted;
  public final @Nullable Name subject;
  public final String fingerprint;
  public final String reason;

  Entry(
      String source,
      Kind kind,
      boolean accepted,
      @Nullable Name subject,
      String fingerprint,
      String reason) {
    this.source = source;
    this.kind = kind;
    this.accepted = accepted;
    this.subject = subject;
    this.fingerprint = fingerprint;
    this.reason = reason;
  }

  static Entry of(String source, Kind kind, boolean accepted, Certificate about, String reason) {
    return new Entry(source, kind, accepted, about.subject(), about.fingerprint(), reason);
  }

  static Entry unreadable(String source, String reason) {
    return new Entry(source, Kind.UNREADABLE, false, null, "", reason);
  }

  static Entry damaged(String source, BadDataException problem) {
    return unreadable(source, "It cannot be used: " + problem.getMessage() + ".");
  }
}
