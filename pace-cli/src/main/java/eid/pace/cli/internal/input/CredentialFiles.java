package eid.pace.cli.internal.input;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.eac.CertificateDescription;
import eid.pace.eac.CvCertificate;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads the files of a terminal's credentials. */
public final class CredentialFiles {
  /** One byte more than the library takes, so that it can name the limit. */
  private static final int MAX_SIZE = (1 << 20) + 1;

  private CredentialFiles() {}

  /** Each certificate once, in the order of the paths. */
  public static List<CvCertificate> certificates(List<Path> paths) throws IOException {
    Set<CvCertificate> certificates = new LinkedHashSet<>();
    for (Path path : paths) {
      if (!Files.isReadable(path)) {
        String reason = Files.exists(path) ? "permission denied" : "no such file or folder";
        throw new Failure(Cause.LOCAL_FILE, "Cannot read " + path + ": " + reason);
      }
      certificates.addAll(CvCertificate.read(path.toFile()));
    }
    return List.copyOf(certificates);
  }

  public static CertificateDescription description(Path file) throws IOException {
    return CertificateDescription.parse(read("--description", file));
  }

  static byte[] read(String option, Path file) throws Failure {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(MAX_SIZE);
    } catch (IOException e) {
      throw Failure.ofFile("Cannot read the file given to " + option, e);
    }
  }
}
