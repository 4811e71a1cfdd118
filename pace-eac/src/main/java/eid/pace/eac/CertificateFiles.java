package eid.pace.eac;

import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.bouncycastle.util.io.StreamOverflowException;
import org.bouncycastle.util.io.Streams;

/** Finds the certificates in a file or a folder. */
final class CertificateFiles {
  /** The tag 7F21 in hex or base64, at the start of a text or of a PEM block. */
  private static final Pattern TAG_AS_TEXT =
      Pattern.compile("(^|-----)\\s*+(fy[EG]|(?i:(0x)?7F[\\s:,]*+(0x)?21))");

  private CertificateFiles() {}

  static List<CvCertificate> read(File path) throws IOException {
    File[] files = path.listFiles();
    if (files == null) {
      return parse(path, content(path));
    }
    Arrays.sort(files);
    List<CvCertificate> certificates = new ArrayList<>();
    for (File file : files) {
      // The terminal's private key may lie here, closed to whoever only looks at certificates.
      if (file.isFile() && file.canRead() && file.length() <= SavedObjects.MAX_FILE_SIZE) {
        byte[] content = content(file);
        if (hasCertificate(content)) {
          certificates.addAll(parse(file, content));
        }
      }
    }
    if (certificates.isEmpty()) {
      throw new EacException(
          Reason.MALFORMED, path + ": the folder has no card-verifiable certificate");
    }
    return Collections.unmodifiableList(certificates);
  }

  private static List<CvCertificate> parse(File file, byte[] content) throws EacException {
    try {
      return CvCertificate.parseAll(content);
    } catch (EacException e) {
      throw new EacException(e.reason(), file + ": " + e.getMessage());
    }
  }

  /** True for a damaged one too, as long as its tag stands first. */
  private static boolean hasCertificate(byte[] content) {
    try {
      byte[] binary = SavedObjects.decode(content);
      return (binary.length > 1 && (binary[0] << 8 | binary[1]) == CvCertificate.CERTIFICATE)
          || !SavedObjects.withTag(CvCertificate.CERTIFICATE, content).isEmpty();
    } catch (BadDataException unreadable) {
      return TAG_AS_TEXT.matcher(SavedObjects.plainText(content)).find();
    }
  }

  private static byte[] content(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return Streams.readAllLimited(in, SavedObjects.MAX_FILE_SIZE);
    } catch (StreamOverflowException e) {
      throw new EacException(Reason.MALFORMED, file + ": it is larger than 1 MiB");
    }
  }
}
