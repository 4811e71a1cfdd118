package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.input.TrustSources;
import eid.pace.document.TrustEntry;
import eid.pace.document.TrustStore;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "trust",
    description =
        "Lists what 'pace verify --trust' would accept or refuse of these files, and why.",
    footer = {
      "%nExamples:",
      "  pace trust csca.cer masterlist.ml crls",
      "  pace trust masterlist.ml                  shows the fingerprint to compare",
      "  pace trust masterlist.ml --fingerprint SHA256"
    })
final class TrustCommand extends ReportingCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files or folders with certificates, master lists, CRLs or LDIF, in any order.")
  private List<Path> paths;

  @Mixin private TrustSources sources;

  @Override
  void run() throws Failure {
    TrustStore trust = sources.load(paths);
    JsonArray countries = new JsonArray();
    trust.countries().forEach(countries::add);
    report().json().addProperty("authorities", trust.authorityCount());
    report().json().add("countries", countries);
    report().startList("entries");
    int accepted = 0;
    for (TrustEntry entry : trust.entries()) {
      // Each of the PKD's many signers costs a signature, which is wasted if nobody reads on.
      if (report().isLost()) {
        return;
      }
      show(entry);
      accepted += entry.accepted() ? 1 : 0;
    }
    report()
        .row(
            "Entries", accepted + " accepted, " + (trust.entries().size() - accepted) + " refused");
    report().row("Authorities", String.valueOf(trust.authorityCount()));
    if (trust.authorityCount() == 0) {
      throw new Failure(Cause.NO_TRUST, "No authority is trusted. " + TrustSources.HOW_TO_PIN);
    }
    report().row("Countries", String.join(" ", trust.countries()));
  }

  private void show(TrustEntry entry) {
    JsonObject json = new JsonObject();
    json.addProperty("source", entry.source());
    json.addProperty("kind", entry.kind().toString());
    json.addProperty("accepted", entry.accepted());
    json.addProperty("subject", entry.subject());
    json.addProperty("country", entry.country());
    json.addProperty("fingerprint", entry.fingerprint());
    json.addProperty("reason", entry.reason());
    report().item(json);

    report()
        .line(
            (entry.accepted() ? "accepted " : "refused  ") + entry.kind() + ": " + entry.source());
    if (!entry.subject().isEmpty()) {
      report().line("         " + entry.subject());
    }
    report().line("         " + entry.reason());
    // A list's own is its signer's, and would be mistaken for the one that its reason asks for.
    if (entry.accepted() && entry.kind() == TrustEntry.Kind.AUTHORITY) {
      report().line("         SHA-256 " + entry.fingerprint());
    }
  }
}
