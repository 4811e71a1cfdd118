package eid.pace.document;

import eid.pace.document.internal.pki.Texts;
import eid.pace.document.internal.trust.Entry;
import java.util.Locale;

/** One object in a source of trust, and whether it counts. Immutable. */
public final class TrustEntry {
  /** What the object is. */
  public enum Kind {
    /** The certificate of a state's authority (a CSCA), given or pinned. */
    AUTHORITY,

    /** An authority's certificate that counts only if a trusted key of its state signed it. */
    LINK,

    /** A signed list of authorities. */
    MASTER_LIST,

    /** A certificate revocation list. */
    CRL,

    /** The certificate of a signer of documents or of master lists. */
    SIGNER,

    /** Something damaged, too large, or of another kind. */
    UNREADABLE;

    /** The name in lower case with hyphens, such as {@code master-list}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Entry entry;

  TrustEntry(Entry entry) {
    this.entry = entry;
  }

  /** The file or the source's name, and the place in it if it holds several objects. */
  public String source() {
    return Texts.printable(entry.source);
  }

  public Kind kind() {
    return Kind.valueOf(entry.kind.name());
  }

  public boolean accepted() {
    return entry.accepted;
  }

  /** The name of a certificate's holder, a list's signer or a CRL's issuer. Empty if unreadable. */
  public String subject() {
    return entry.subject == null ? "" : Texts.printable(entry.subject.toString());
  }

  /** The country of {@link #subject}, such as {@code DE}. Empty if it has none. */
  public String country() {
    return entry.subject == null ? "" : Texts.printable(entry.subject.country());
  }

  /** SHA-256 in hex of the certificate, the list's signer or the CRL. Empty if unreadable. */
  public String fingerprint() {
    return entry.fingerprint;
  }

  /** Why it counts or does not, for a person. Its wording may change. */
  public String reason() {
    return Texts.printable(entry.reason);
  }

  @Override
  public String toString() {
    return source() + ": " + kind() + (accepted() ? ", accepted. " : ", refused. ") + reason();
  }
}
