package eid.pace.cli.internal.input;

import eid.pace.cli.internal.Failure;
import eid.pace.eac.CertificateChain;
import eid.pace.eac.CertificateDescription;
import eid.pace.eac.CvCertificate;
import eid.pace.eac.TerminalCredentials;
import eid.pace.eac.TerminalSigner;
import eid.pace.eac.TerminalSigners;
import eid.pace.sim.TestTerminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Option;

/** What the terminal proves itself with, as a {@code @Mixin}. */
public final class TerminalOptions {
  @Option(
      names = "--chain",
      order = 18,
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "Files or folders with the terminal's certificates up to its CVCA, in any order.")
  private List<Path> chain = new ArrayList<>();

  @Option(
      names = "--key",
      order = 19,
      paramLabel = "FILE",
      description = "The terminal's private key, unencrypted: PKCS #8, PKCS #1 or SEC 1.")
  private Path key;

  @Option(
      names = "--description",
      order = 20,
      paramLabel = "FILE",
      description = "The certificate description, which tells the holder who asks.")
  private Path description;

  @Option(
      names = "--sector-key",
      order = 21,
      paramLabel = "FILE",
      description = "The sector's public key. Give it twice if the pseudonym has a second one.")
  private List<Path> sectorKeys = new ArrayList<>();

  /** The simulator's own terminal. */
  public static TerminalCredentials ofSimulator() throws IOException {
    TestTerminal terminal = TestTerminal.forEid();
    List<CvCertificate> certificates = new ArrayList<>();
    for (byte[] certificate : terminal.certificates()) {
      certificates.add(CvCertificate.parse(certificate));
    }
    return TerminalCredentials.of(
            CertificateChain.of(certificates), TerminalSigners.fromPkcs8(terminal.privateKey()))
        .withDescription(CertificateDescription.parse(terminal.description()))
        .withSectorKey(terminal.sectorKey());
  }

  public boolean isGiven() {
    return !chain.isEmpty() || key != null || description != null || !sectorKeys.isEmpty();
  }

  /** Reads the files, and checks that they belong together. */
  public TerminalCredentials load() throws IOException {
    if (chain.isEmpty() || key == null) {
      throw Failure.usage(
          "Give --chain PATH and --key FILE: the card answers only a certified terminal."
              + " 'pace simulate --export-terminal DIR' saves the simulator's.");
    }
    if (sectorKeys.size() > 2) {
      throw Failure.usage("A certificate names at most two sector keys.");
    }
    TerminalCredentials credentials =
        TerminalCredentials.of(CertificateChain.of(CredentialFiles.certificates(chain)), signer());
    if (description != null) {
      credentials = credentials.withDescription(CredentialFiles.description(description));
    }
    return sectorKeys.isEmpty()
        ? credentials
        : credentials.withSectorKeys(
            CredentialFiles.read("--sector-key", sectorKeys.get(0)),
            CredentialFiles.read("--sector-key", sectorKeys.get(sectorKeys.size() - 1)));
  }

  private TerminalSigner signer() throws IOException {
    byte[] file = CredentialFiles.read("--key", key);
    try {
      return TerminalSigners.fromPkcs8(file);
    } finally {
      Arrays.fill(file, (byte) 0);
    }
  }
}
