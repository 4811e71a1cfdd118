package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import eid.pace.cli.internal.Names;
import eid.pace.cli.internal.input.CredentialFiles;
import eid.pace.cli.internal.input.TrustOptions;
import eid.pace.eac.CertificateChain;
import eid.pace.eac.CertificateDescription;
import eid.pace.eac.CvCertificate;
import eid.pace.eac.EacException;
import eid.pace.eac.Rights;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cvc",
    description = {
      "Shows card-verifiable certificates, and verifies each against the others.",
      "Exits with 0 only if each leads to a CVCA among them, and a card would take it on that day."
    },
    footer = {
      "%nExamples:",
      "  pace cvc cvca.cvcert dv.cvcert terminal.cvcert",
      "  pace cvc certs --description description.der --at 2026-01-01 --json"
    })
@SuppressWarnings("JavaUtilDate") // The library also runs on an Android without java.time.
final class CvcCommand extends ReportingCommand {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Files or folders with certificates, in any order: binary, hex, base64 or PEM.")
  private List<Path> paths;

  @Option(
      names = "--description",
      order = 1,
      paramLabel = "FILE",
      description = "Also shows this description, if the terminal's certificate names it.")
  private Path descriptionFile;

  @Option(
      names = "--at",
      order = 2,
      paramLabel = "YYYY-MM-DD",
      converter = TrustOptions.Day.class,
      description = "Judges the certificates on this day, in UTC. Default: today.")
  private LocalDate day = LocalDate.now(ZoneOffset.UTC);

  private List<CvCertificate> certificates;
  private EacException firstFault;

  @Override
  void run() throws IOException {
    certificates = CredentialFiles.certificates(paths);
    CertificateDescription description =
        descriptionFile == null ? null : CredentialFiles.description(descriptionFile);
    JsonArray shown = new JsonArray();
    report().json().add("certificates", shown);
    for (CvCertificate certificate : certificates) {
      if (!shown.isEmpty()) {
        report().line("");
      }
      JsonObject json = new JsonObject();
      shown.add(json);
      show(certificate, json);
      verify(certificate, json);
    }
    if (description != null) {
      CertificateChain.of(certificates).checkDescription(description);
      show(description);
    }
    if (firstFault != null) {
      throw firstFault;
    }
  }

  private void show(CvCertificate certificate, JsonObject json) {
    row(json, "holder", "Holder", certificate.holder());
    row(json, "issuer", "Issuer", certificate.issuer());
    row(json, "role", "Role", Names.spelled(certificate.role().name()));
    row(json, "type", "Type", Names.spelled(certificate.rights().type().name()));
    row(json, "keyAlgorithm", "Key", Names.spelled(certificate.keyAlgorithm().name()));
    row(json, "firstDay", "First day", dayOf(certificate.firstDay()).toString());
    row(json, "lastDay", "Last day", dayOf(certificate.lastDay()).toString());
    showRights(json, "rights", "Rights", certificate.rights());
    byte[] description = certificate.descriptionHash();
    row(
        json,
        "descriptionHash",
        "Description",
        description == null ? null : HEX.formatHex(description));
    showHashes(json, "sectorKeyHashes", "Sector key", certificate.sectorKeyHashes());
  }

  private void verify(CvCertificate certificate, JsonObject json) throws EacException {
    json.add("effectiveRights", null);
    try {
      CertificateChain chain = CertificateChain.endingIn(certificate, certificates);
      if (certificate.role() != CvCertificate.Role.CVCA) {
        showRights(json, "effectiveRights", "Effective rights", chain.effectiveRights());
      }
      chain.checkValidAt(Date.from(day.atStartOfDay(ZoneOffset.UTC).toInstant()));
      showOrigin(chain, json);
    } catch (EacException fault) {
      if (fault.reason() == EacException.Reason.MALFORMED) {
        throw fault; // There are too many, which no further certificate changes.
      }
      firstFault = firstFault == null ? fault : firstFault;
      showResult(json, Names.spelled(fault.reason().name()), fault.getMessage());
    }
  }

  private void showOrigin(CertificateChain chain, JsonObject json) {
    CvCertificate first = chain.certificates().get(0);
    String age =
        day.isAfter(dayOf(chain.last().lastDay()))
            ? "; it is past its last day, which a link may be"
            : "";
    if (!first.equals(chain.last())) {
      showResult(json, "verified", "its signatures lead to " + first.holder() + age);
    } else if (first.issuer().equals(first.holder())) {
      showResult(
          json,
          "self-signed",
          "its signature is right, which shows nothing about its origin" + age);
    } else {
      showResult(
          json, "not-checked", "it is taken as the root, since its issuer was not given" + age);
    }
  }

  private void showResult(JsonObject json, String result, String reason) {
    json.addProperty("result", result);
    json.addProperty("reason", reason);
    report().row("Result", result + ": " + reason);
  }

  private void show(CertificateDescription description) {
    JsonObject json = new JsonObject();
    report().json().add("description", json);
    report().line("");
    row(json, "subjectName", "Service", description.subjectName());
    row(json, "subjectUrl", "Its address", description.subjectUrl());
    row(json, "issuerName", "Certified by", description.issuerName());
    row(json, "issuerUrl", "Its address", description.issuerUrl());
    row(json, "redirectUrl", "Redirects to", description.redirectUrl());
    showHashes(json, "tlsCertificateHashes", "TLS certificate", description.tlsCertificateHashes());
    row(json, "termsFormat", "Terms", Names.spelled(description.termsFormat().name()));
    boolean isPdf = description.termsFormat() == CertificateDescription.Format.PDF;
    String terms = isPdf ? null : new String(description.terms(), StandardCharsets.UTF_8);
    json.addProperty("terms", terms);
    if (terms != null) {
      terms.lines().forEach(line -> report().row("", line));
    }
  }

  private void showRights(JsonObject json, String member, String label, Rights rights) {
    json.add(member, EidRows.names(rights));
    String names =
        rights.toSet().stream()
            .map(right -> Names.spelled(right.name()))
            .collect(Collectors.joining(", "));
    int unnamed = rights.consentTexts().size() - rights.toSet().size();
    report()
        .row(
            label,
            (names.isEmpty() ? "none" : names)
                + (unnamed == 0 ? "" : "; " + unnamed + " without a name"));
  }

  private void showHashes(JsonObject json, String member, String label, List<byte[]> hashes) {
    JsonArray array = new JsonArray();
    for (byte[] hash : hashes) {
      array.add(HEX.formatHex(hash));
      report().row(label, HEX.formatHex(hash));
    }
    json.add(member, array);
  }

  private void row(JsonObject json, String member, String label, String value) {
    json.addProperty(member, value);
    if (value != null) {
      report().row(label, value);
    }
  }

  private static LocalDate dayOf(Date start) {
    return LocalDate.ofInstant(start.toInstant(), ZoneOffset.UTC);
  }
}
