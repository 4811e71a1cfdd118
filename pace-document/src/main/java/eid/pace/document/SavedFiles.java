package eid.pace.document;

import eid.pace.document.internal.lds.FileKinds;
import eid.pace.document.internal.pki.Hash;
import eid.pace.document.internal.pki.Texts;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.ExportFormat;
import eid.pace.document.internal.verify.Finding;
import eid.pace.document.internal.verify.Report;
import eid.pace.document.internal.verify.Verifier;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bouncycastle.util.io.Streams;

/**
 * Verifies the files of one document that were saved earlier.
 *
 * <p>No chip is there to ask, so the best verdict is {@link Verdict#SIGNED_ONLY}. Files are told
 * apart by their structure, whatever their names. An absent data group does not count, so look at
 * what the checks say was verified: they also name each file that was not, such as an image.
 */
public final class SavedFiles {
  private static final int MAX_FILES = 1000;
  private static final String OVER_LIMIT =
      "over the limit of " + (ExportFormat.MAX_SIZE >> 20) + " MB";

  private final Evidence.Builder evidence = Evidence.builder(Evidence.Origin.SAVED_FILES);
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, byte[]> hashes = new HashMap<>();
  private final List<Finding> others = new ArrayList<>();

  private long keptSize;

  private SavedFiles() {}

  /**
   * Verifies the files directly inside a folder, or one file.
   *
   * @throws IOException if one cannot be read, if they are of two documents, or if there are over
   *     1,000 files or 8 MB of a chip's files
   */
  public static Document verify(File folder, TrustStore trust, Date at) throws IOException {
    File[] children = folder.isFile() ? new File[] {folder} : folder.listFiles();
    if (children == null) {
      throw new IOException(folder + " is no folder that can be read");
    }
    if (children.length > MAX_FILES) {
      throw new IOException(folder + " has more files than the limit of " + MAX_FILES);
    }
    Arrays.sort(children);
    SavedFiles saved = new SavedFiles();
    for (File child : children) {
      if (!child.isFile()) {
        saved.skip(child.getName(), "is no regular file");
      } else if (child.length() > ExportFormat.MAX_SIZE) {
        saved.skip(child.getName(), "is " + OVER_LIMIT);
      } else {
        try (InputStream in = new FileInputStream(child)) {
          saved.add(child.getName(), Streams.readAllLimited(in, ExportFormat.MAX_SIZE));
        }
      }
    }
    return saved.document(trust, at);
  }

  /**
   * Verifies files in memory, such as those of {@link Document#files}. The keys are only names.
   *
   * @throws IOException if they are of two documents, or number over 1,000, or have over 8 MB
   */
  public static Document verify(Map<String, byte[]> files, TrustStore trust, Date at)
      throws IOException {
    if (files.size() > MAX_FILES) {
      throw new IOException("There are more files than the limit of " + MAX_FILES);
    }
    SavedFiles saved = new SavedFiles();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      saved.add(file.getKey(), file.getValue());
    }
    return saved.document(trust, at);
  }

  private void add(String name, byte[] file) throws IOException {
    int kind = FileKinds.of(file);
    if (kind == FileKinds.OTHER) {
      skip(
          name,
          file.length > 0 && FileKinds.isText(file)
              ? "is text. A chip's file counts only in binary, not in hex or base64"
              : "is not a data group or another signed file of a chip");
      return;
    }
    if (kind == FileKinds.COM || kind == FileKinds.DIR) {
      skip(name, "is " + (kind == FileKinds.COM ? "EF.COM" : "EF.DIR") + ", which nobody signs");
    }
    byte[] hash = Hash.SHA256.digest(file);
    if (!names.containsKey(kind)) {
      keptSize += file.length;
      if (keptSize > ExportFormat.MAX_SIZE) {
        throw new IOException("The chip's files together are " + OVER_LIMIT);
      }
      names.put(kind, name);
      hashes.put(kind, hash);
      keep(kind, file);
    } else if (!Arrays.equals(hash, hashes.get(kind))) {
      conflict(kind, names.get(kind) + " and " + name);
    }
  }

  private void keep(int kind, byte[] file) {
    switch (kind) {
      case FileKinds.SOD:
        evidence.sod(file);
        break;
      case FileKinds.CARD_SECURITY:
        evidence.cardSecurity(file);
        break;
      case FileKinds.CARD_ACCESS:
        evidence.cardAccess(file);
        break;
      case FileKinds.COM:
        evidence.com(file);
        break;
      case FileKinds.DIR:
        evidence.dir(file);
        break;
      default:
        evidence.dataGroup(kind, file);
    }
  }

  private void conflict(int kind, String both) throws IOException {
    if (kind > 0) {
      String reason = both + " differ, and both are DG" + kind + ". Only one can have been signed.";
      others.add(Finding.invalid("file", reason));
    } else if (kind != FileKinds.COM && kind != FileKinds.DIR) {
      throw new IOException(
          Texts.printable(both)
              + " are the same file of two documents. Give each document a folder of its own");
    }
  }

  private void skip(String name, String why) {
    others.add(Finding.notChecked("file", name + " " + why + "."));
  }

  private static String checkOf(int kind) {
    switch (kind) {
      case FileKinds.SOD:
        return "signature";
      case FileKinds.CARD_SECURITY:
        return "card-security";
      case FileKinds.CARD_ACCESS:
        return "downgrade";
      default:
        return "dg" + kind;
    }
  }

  private Document document(TrustStore trust, Date at) {
    Evidence all = evidence.build();
    Report report = Verifier.verify(all, trust.trust(), at.getTime());
    for (Map.Entry<Integer, String> file : names.entrySet()) {
      report = report.explained(checkOf(file.getKey()), "The file is " + file.getValue() + ".");
    }
    for (Finding finding : others) {
      report = report.with(finding);
    }
    return new Document(all, new Verification(report), at, null, null);
  }
}
