package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Issued;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.bouncycastle.asn1.ASN1BitString;
import org.jspecify.annotations.Nullable;

/** The trusted certificates of states' authorities (CSCAs), and the search for an issuer. */
public final class Anchors {
  /** Bounds the signatures that one search checks. No state has had 20 keys under one name. */
  static final int MAX_TRIES = 64;

  private final Set<String> fingerprints = new HashSet<>();

  /** By key identifier, by name and by key, which are of three types and so cannot collide. */
  private final Map<Object, List<Certificate>> index = new HashMap<>();

  private final Set<String> countries = new TreeSet<>();

  Anchors() {}

  /** Returns false if this certificate is here already. */
  boolean add(Certificate anchor) {
    if (!fingerprints.add(anchor.fingerprint())) {
      return false;
    }
    if (!anchor.subject().country().isEmpty()) {
      countries.add(anchor.subject().country());
    }
    for (Object handle : handles(anchor)) {
      put(index, handle, anchor);
    }
    return true;
  }

  static <K, V> void put(Map<K, List<V>> map, K key, V value) {
    List<V> values = map.get(key);
    if (values == null) {
      values = new ArrayList<>(2);
      map.put(key, values);
    }
    values.add(value);
  }

  /** All by which something that this authority issued can point to it. */
  static List<Object> handles(Certificate anchor) {
    String keyId = anchor.subjectKeyId();
    return keyId == null
        ? Arrays.<Object>asList(anchor.subject(), anchor.keyValue())
        : Arrays.<Object>asList(keyId, anchor.subject(), anchor.keyValue());
  }

  boolean contains(String fingerprint) {
    return fingerprints.contains(fingerprint);
  }

  public Set<String> countries() {
    return Collections.unmodifiableSet(countries);
  }

  public int size() {
    return fingerprints.size();
  }

  /** The anchors that have the key identifier which this object gives for its issuer. */
  public List<Certificate> identifiedBy(Issued issued) {
    return under(issued.authorityKeyId());
  }

  /** The anchors that have the name of this object's issuer. */
  public List<Certificate> namedBy(Issued issued) {
    return under(issued.issuer());
  }

  /** Every trusted certificate of the key that signed this object. Empty if there is none. */
  public List<Certificate> issuersOf(Issued issued) {
    List<Certificate> candidates = new ArrayList<>(identifiedBy(issued));
    candidates.addAll(namedBy(issued));
    Set<ASN1BitString> tried = new HashSet<>();
    for (Certificate candidate : candidates) {
      if (tried.size() < MAX_TRIES
          && tried.add(candidate.keyValue())
          && issued.isSignedBy(candidate)) {
        return under(candidate.keyValue());
      }
    }
    return Collections.emptyList();
  }

  List<Certificate> under(@Nullable Object handle) {
    List<Certificate> anchors = index.get(handle);
    return anchors == null ? Collections.emptyList() : Collections.unmodifiableList(anchors);
  }
}
