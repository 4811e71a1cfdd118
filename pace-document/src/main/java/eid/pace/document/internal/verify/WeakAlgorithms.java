package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.ContentSignature;
import eid.pace.document.internal.pki.Hash;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds algorithms that issuers still use, and that no longer give 112 bits of security. */
final class WeakAlgorithms {
  private static final String NAME = "weak-algorithm";

  private WeakAlgorithms() {}

  static List<Remark> of(
      String file, ContentSignature signature, Certificate signer, List<Certificate> authorities) {
    List<Remark> remarks = new ArrayList<>();
    try {
      boolean contentWeak = signature.contentHash() == Hash.SHA1;
      add(remarks, "The signature of " + file, contentWeak ? Hash.SHA1 : signature.scheme().hash());
      add(remarks, "The signer's key", signer.key().weakness());
      add(remarks, "The signature on the signer's certificate", signer.scheme().hash());
      if (!authorities.isEmpty()) {
        add(remarks, "The authority's key", authorities.get(0).key().weakness());
      }
    } catch (BadDataException e) {
      // What cannot be used at all has failed its own check.
      return remarks;
    }
    return remarks;
  }

  static List<Remark> of(ParsedEvidence data) {
    List<Remark> remarks = new ArrayList<>();
    if (data.sod != null) {
      add(remarks, "The list of data groups", data.sod.hash());
    }
    if (data.activeKey != null) {
      add(remarks, "Active Authentication", data.activeKey.key().weakness());
    }
    return remarks;
  }

  private static void add(List<Remark> remarks, String what, Hash hash) {
    add(remarks, what, hash == Hash.SHA1 ? hash.toString() : null);
  }

  private static void add(List<Remark> remarks, String what, @Nullable String weakness) {
    if (weakness != null) {
      remarks.add(new Remark(NAME, what + " uses " + weakness + ", which is weak."));
    }
  }
}
