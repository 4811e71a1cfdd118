package eid.pace.document;

import eid.pace.document.internal.Friend;
import eid.pace.document.internal.pki.Texts;
import eid.pace.document.internal.trust.Candidates;
import eid.pace.document.internal.trust.Entry;
import eid.pace.document.internal.trust.Sources;
import eid.pace.document.internal.trust.Trust;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The states whose documents you trust. Only what you give, and what that signed, counts: nothing
 * is built in, and nothing is fetched. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * TrustStore trust = TrustStore.builder().add(cscaFile).add(masterListFile).build();
 * trust.refused().forEach(System.err::println);
 * }</pre>
 */
public final class TrustStore {
  static {
    Friend.install(new FriendAccess());
  }

  private final Trust trust;

  private TrustStore(Trust trust) {
    this.trust = trust;
  }

  public static Builder builder() {
    return new Builder();
  }

  Trust trust() {
    return trust;
  }

  /**
   * Every different object in the sources, and why it counts or does not. A master list is one
   * entry. Document signers come last, and fetching each costs one check of a signature.
   */
  public List<TrustEntry> entries() {
    return new AbstractList<TrustEntry>() {
      @Override
      public TrustEntry get(int index) {
        return new TrustEntry(trust.entry(index));
      }

      @Override
      public int size() {
        return trust.entryCount();
      }
    };
  }

  /** The entries that do not count, apart from document signers. Show them to whoever gave them. */
  public List<TrustEntry> refused() {
    List<TrustEntry> refused = new ArrayList<>();
    for (Entry entry : trust.refused()) {
      refused.add(new TrustEntry(entry));
    }
    return Collections.unmodifiableList(refused);
  }

  /** How many certificates of authorities are trusted, those of master lists included. */
  public int authorityCount() {
    return trust.anchors().size();
  }

  /** The countries of those authorities, such as {@code DE}, in alphabetical order. */
  public List<String> countries() {
    List<String> countries = new ArrayList<>();
    for (String country : trust.anchors().countries()) {
      countries.add(Texts.printable(country));
    }
    return Collections.unmodifiableList(countries);
  }

  /**
   * Collects certificates (DER, PEM or base64), master lists, CRLs and the ICAO PKD's LDIF. They
   * are told apart by their content, and may come in any order.
   *
   * <p>A self-signed certificate is trusted because you give it, unless it is an LDIF attribute.
   * All else must chain to one, or to a pin. What is damaged or does not chain is listed by {@link
   * TrustStore#refused}, and the rest still counts.
   */
  public static final class Builder {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s:\\u00A0\\u200E\\uFEFF-]");
    private static final Pattern SHA_256 =
        Pattern.compile("(?:sha256(?:fingerprint)?=?)?([0-9a-f]{64})");

    private final Candidates candidates = new Candidates();
    private final Sources sources = new Sources(candidates);

    private Builder() {}

    /**
     * Reads a file, or a folder and those below it, but for names that start with a dot.
     *
     * @throws IOException if this path cannot be read, the file has over 128 MB, or the sources
     *     have over 100,000 different objects
     */
    public Builder add(File fileOrFolder) throws IOException {
      sources.read(fileOrFolder);
      return this;
    }

    /** As {@link #add(File)}, for a file's content. The name only appears in the entries. */
    public Builder add(String name, byte[] content) throws IOException {
      sources.read(Objects.requireNonNull(name), content);
      return this;
    }

    /** As {@link #add(File)}, for a stream such as an Android asset. It is left open. */
    public Builder add(String name, InputStream content) throws IOException {
      sources.read(Objects.requireNonNull(name), Objects.requireNonNull(content));
      return this;
    }

    /**
     * Trusts the authority, or the signer of master lists, whose certificate has this SHA-256
     * fingerprint, wherever in the sources it is.
     *
     * @param sha256 64 hex digits, with or without colons, spaces and the label that OpenSSL or
     *     keytool prints
     * @throws IllegalArgumentException if it is anything else
     */
    public Builder pin(String sha256) {
      String digits = SEPARATORS.matcher(sha256).replaceAll("").toLowerCase(Locale.ROOT);
      Matcher fingerprint = SHA_256.matcher(digits);
      if (!fingerprint.matches()) {
        throw new IllegalArgumentException(
            "A SHA-256 fingerprint has 64 hex digits, unlike " + Texts.printable(sha256));
      }
      candidates.pin(fingerprint.group(1));
      return this;
    }

    /** Decides what counts. Later additions to this builder do not change the result. */
    public TrustStore build() {
      return new TrustStore(new Trust(candidates));
    }
  }
}
