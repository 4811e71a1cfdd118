package eid.pace.benchmarks.document;

import eid.pace.document.Document;
import eid.pace.document.SavedFiles;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import java.io.IOException;
import java.security.Provider;
import java.util.HashMap;
import java.util.Map;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Verifies saved documents against a master list. */
interface Judge {
  /** Forgets all, and trusts the list's authorities if this CSCA issued its signer. */
  void load(byte[] csca, byte[] masterList) throws IOException;

  /** Throws unless a trusted state signed the files. */
  void verify(Map<String, byte[]> files) throws IOException;

  /** This library. */
  final class Ours implements Judge {
    private TrustStore trust;

    @Override
    public void load(byte[] csca, byte[] masterList) throws IOException {
      trust = TrustStore.builder().add("csca", csca).add("list", masterList).build();
    }

    @Override
    public void verify(Map<String, byte[]> files) throws IOException {
      Document document = SavedFiles.verify(files, trust, Vectors.day());
      if (document.verdict() != Verdict.SIGNED_ONLY) {
        throw new IOException("an issued document is " + document.verification());
      }
    }
  }

  /** Bouncy Castle's certificate factory and CMS. */
  final class Peer implements Judge {
    private final Provider provider = new BouncyCastleProvider();
    private BouncyCastleVerifier verifier;

    @Override
    public void load(byte[] csca, byte[] masterList) throws IOException {
      verifier = new BouncyCastleVerifier(provider, csca);
      verifier.addMasterList(masterList, Vectors.day());
    }

    @Override
    public void verify(Map<String, byte[]> files) throws IOException {
      Map<Integer, byte[]> groups = new HashMap<>();
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        if (file.getKey().startsWith("dg")) {
          groups.put(Integer.valueOf(file.getKey().substring(2)), file.getValue());
        }
      }
      verifier.verify(files.get("ef_sod"), groups, Vectors.day());
      if (files.containsKey("ef_cardsecurity")) {
        verifier.verifyCardSecurity(files.get("ef_cardsecurity"), Vectors.day());
      }
    }
  }
}
