package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.ContentSignature;
import eid.pace.document.internal.pki.Name;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Document signers' certificates, for documents that embed none. None is trusted for being here.
 *
 * <p>The PKD has tens of thousands, and few are ever needed. Each is kept deflated against the
 * first of its issuer, with which it shares all but its key and its signature.
 */
final class SignerArchive {
  /** A serial number is unique only under one issuer. */
  private static final int MAX_MATCHES = 8;

  private final List<Stored> stored = new ArrayList<>();
  private final Map<Name, byte[]> dictionaries = new HashMap<>();

  void add(String source, Certificate certificate) {
    byte[] encoded = certificate.encoded();
    byte[] dictionary = dictionaries.get(certificate.issuer());
    if (dictionary == null) {
      dictionary = encoded;
      dictionaries.put(certificate.issuer(), dictionary);
    }
    Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    try {
      deflater.setDictionary(dictionary);
      deflater.setInput(encoded);
      deflater.finish();
      byte[] buffer = new byte[2 * encoded.length];
      // Inflater wants one spare byte after a stream without a header.
      byte[] deflated = Arrays.copyOf(buffer, deflater.deflate(buffer) + 1);
      stored.add(new Stored(source, certificate, dictionary, deflated, encoded.length));
    } finally {
      deflater.end();
    }
  }

  /** A copy to which later additions make no difference. */
  SignerArchive snapshot() {
    SignerArchive copy = new SignerArchive();
    copy.stored.addAll(stored);
    return copy;
  }

  int size() {
    return stored.size();
  }

  Found<Certificate> get(int index) {
    return new Found<>(stored.get(index).source, stored.get(index).certificate());
  }

  List<Certificate> namedBy(ContentSignature signature) {
    boolean byKeyId = signature.keyId() != null;
    int hash = Objects.hashCode(byKeyId ? signature.keyId() : signature.serial());
    List<Certificate> matches = new ArrayList<>();
    for (Stored entry : stored) {
      if (hash == (byKeyId ? entry.keyIdHash : entry.serialHash) && matches.size() < MAX_MATCHES) {
        Certificate certificate = entry.certificate();
        if (signature.names(certificate)) {
          matches.add(certificate);
        }
      }
    }
    return matches;
  }

  private static final class Stored {
    final String source;
    final int serialHash;
    final int keyIdHash;
    private final byte[] dictionary;
    private final byte[] deflated;
    private final int length;

    Stored(String source, Certificate certificate, byte[] dictionary, byte[] deflated, int length) {
      this.source = source;
      this.dictionary = dictionary;
      this.deflated = deflated;
      this.length = length;
      serialHash = certificate.serial().hashCode();
      keyIdHash = Objects.hashCode(certificate.subjectKeyId());
    }

    Certificate certificate() {
      Inflater inflater = new Inflater(true);
      try {
        inflater.setDictionary(dictionary);
        inflater.setInput(deflated);
        byte[] encoded = new byte[length];
        inflater.inflate(encoded);
        return Certificate.parse(Ber.first(encoded));
      } catch (DataFormatException | BadDataException e) {
        throw new IllegalStateException("A certificate that was parsed before is unreadable", e);
      } finally {
        inflater.end();
      }
    }
  }
}
