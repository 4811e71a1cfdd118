package eid.pace.document.internal.pki;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bouncycastle.util.encoders.Hex;

/**
 * The signatures that were found good during one read, each by the hashes of its whole SignerInfo
 * and of the signer's whole certificate. Thread-safe.
 */
public final class GoodSignatures {
  private final Set<String> known = Collections.newSetFromMap(new ConcurrentHashMap<>());

  boolean contains(Ber signerInfo, Certificate signer) {
    return !known.isEmpty() && known.contains(name(signerInfo, signer));
  }

  void add(Ber signerInfo, Certificate signer) {
    known.add(name(signerInfo, signer));
  }

  private static String name(Ber signerInfo, Certificate signer) {
    return signer.fingerprint() + Hex.toHexString(Hash.SHA256.digest(signerInfo.encoded()));
  }
}
