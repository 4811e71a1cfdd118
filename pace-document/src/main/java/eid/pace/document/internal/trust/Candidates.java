package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Crl;
import eid.pace.document.internal.pki.Hash;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The objects of all sources, sorted by kind. Which of them count is decided once all are here. */
public final class Candidates {
  /** The largest master lists have about 1 MB. */
  public static final int MAX_OBJECT_SIZE = 4 * 1024 * 1024;

  /** Different objects, damaged ones included. The PKD has about 30,000. */
  public static final int MAX_OBJECTS = 100_000;

  static final String TOO_LARGE =
      "It is over the limit of " + (MAX_OBJECT_SIZE >> 20) + " MB for one object.";
  static final String UNKNOWN = "It is no certificate, master list or CRL, and no LDIF with any.";

  private static final int UTC_TIME = 0x17;
  private static final int GENERALIZED_TIME = 0x18;
  private static final int MAX_FIELDS = 16;

  /** Self-signed certificates that the caller gave. */
  final List<Found<Certificate>> roots = new ArrayList<>();

  /** Certificates of authorities that count only if a trusted key signed them. */
  final List<Found<Certificate>> links = new ArrayList<>();

  /** Signers of master lists that the caller gave. */
  final List<Found<Certificate>> listSigners = new ArrayList<>();

  final List<Found<MasterList>> lists = new ArrayList<>();
  final List<Found<Crl>> crls = new ArrayList<>();
  final SignerArchive signers = new SignerArchive();
  final List<Entry> unreadable = new ArrayList<>();
  final Set<String> pins = new LinkedHashSet<>();

  private final Set<BigInteger> seen = new TreeSet<>();
  private int count;

  /** Takes SHA-256 in lower-case hex. */
  public void pin(String fingerprint) {
    pins.add(fingerprint);
  }

  /** Adds binary objects that stand one after the other, with perhaps a line end after each. */
  void addAll(String source, byte[] data) throws IOException {
    int position = 0;
    while (position < data.length) {
      String place = position == 0 ? source : source + ", byte " + position;
      try {
        Ber object = Ber.at(data, position).expect(Tlv.SEQUENCE);
        position += object.size();
        add(place, object.encoded(), true);
      } catch (BadDataException e) {
        refuse(Entry.damaged(place, e));
        return;
      }
      while (position < data.length && (data[position] & 0xFF) <= ' ') {
        position++;
      }
    }
  }

  /**
   * Adds the object at the start of {@code data}.
   *
   * @param given false for what the PKD's unsigned LDIF offers, which cannot vouch for itself
   */
  void add(String source, byte[] data, boolean given) throws IOException {
    if (data.length > MAX_OBJECT_SIZE) {
      refuse(source, TOO_LARGE);
      return;
    }
    // One certificate may be both offered and given, so the sign keeps the two apart.
    BigInteger identity = new BigInteger(given ? 1 : -1, Hash.SHA256.digest(data));
    if (seen.contains(identity)) {
      return;
    }
    try {
      Ber object = Ber.first(data).expect(Tlv.SEQUENCE);
      if (object.child(0).tag() == Tlv.OID) {
        addSigned(source, SignedContent.parse(object), given);
      } else if (isCrl(object)) {
        Crl crl = Crl.parse(object);
        countOne(source);
        crls.add(new Found<>(source, crl));
      } else {
        addCertificate(source, Certificate.parse(object), given);
      }
      seen.add(identity);
    } catch (BadDataException e) {
      refuse(Entry.damaged(source, e));
    }
  }

  /** A CRL has a time among its signed fields, where a certificate has a pair of them. */
  private static boolean isCrl(Ber object) throws BadDataException {
    for (Ber field : object.child(0).expect(Tlv.SEQUENCE).children(MAX_FIELDS)) {
      if (field.tag() == UTC_TIME || field.tag() == GENERALIZED_TIME) {
        return true;
      }
    }
    return false;
  }

  private void addSigned(String source, SignedContent signed, boolean given)
      throws BadDataException, IOException {
    List<Ber> bundle = signed.encodedCertificates();
    if (signed.type().equals(MasterList.TYPE)) {
      MasterList list = new MasterList(signed);
      countOne(source);
      lists.add(new Found<>(source, list));
    } else if (signed.signatures().isEmpty() && signed.content().length == 0 && !bundle.isEmpty()) {
      // A PKCS #7 bundle, as Windows exports certificates.
      for (int i = 0; i < bundle.size(); i++) {
        String place = source + ", certificate " + (i + 1);
        try {
          addCertificate(place, Certificate.parse(bundle.get(i)), given);
        } catch (BadDataException e) {
          refuse(Entry.damaged(place, e));
        }
      }
    } else {
      throw new BadDataException("it is signed data of type " + signed.type() + ", no master list");
    }
  }

  private void addCertificate(String source, Certificate certificate, boolean given)
      throws IOException {
    countOne(source);
    Found<Certificate> found = new Found<>(source, certificate);
    if (given && certificate.isSelfSigned()) {
      roots.add(found);
    } else if (certificate.isAuthority()) {
      links.add(found);
    } else if (given && certificate.signsMasterLists()) {
      listSigners.add(found);
    } else {
      signers.add(source, certificate);
    }
  }

  void refuse(String source, String reason) throws IOException {
    refuse(Entry.unreadable(source, reason));
  }

  private void refuse(Entry entry) throws IOException {
    countOne(entry.source);
    unreadable.add(entry);
  }

  private void countOne(String source) throws IOException {
    if (count == MAX_OBJECTS) {
      throw tooMany(source);
    }
    count++;
  }

  static IOException tooMany(String source) {
    return new IOException(source + " is past the limit of " + MAX_OBJECTS + " objects in all");
  }
}
