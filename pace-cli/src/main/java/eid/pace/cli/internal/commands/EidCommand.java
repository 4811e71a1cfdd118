package eid.pace.cli.internal.commands;

import eid.pace.PaceTerminal;
import eid.pace.SecureChannel;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.input.AlgorithmOptions;
import eid.pace.cli.internal.input.Passwords;
import eid.pace.cli.internal.input.Reference;
import eid.pace.cli.internal.input.Secret;
import eid.pace.cli.internal.input.TerminalOptions;
import eid.pace.cli.internal.input.TrustOptions;
import eid.pace.document.TrustStore;
import eid.pace.eac.CertificateDescription;
import eid.pace.eac.EidReader;
import eid.pace.eac.EidRequest;
import eid.pace.eac.EidResult;
import eid.pace.eac.Right;
import eid.pace.eac.TerminalCredentials;
import eid.pace.internal.friend.Core;
import eid.pace.sim.TestCsca;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "eid",
    description = {
      "Reads the eID application of an identity card, as a certified terminal.",
      "It shows the rights before it asks for the PIN, and exits with 0 only for a genuine card.",
      "With --sim, the simulator's terminal and authority are the defaults."
    },
    footer = {
      "%nExamples:",
      "  pace eid --sim eid-card --can 123456 --read given-names,family-name --age 18",
      "  pace eid --chain certs --key terminal.pkcs8 --trust csca.der --read address"
    })
final class EidCommand extends CardCommand {
  @Option(
      names = "--read",
      order = 7,
      split = "\\s*,\\s*",
      splitSynopsisLabel = ",",
      paramLabel = "FIELD",
      converter = EidField.Spelling.class,
      completionCandidates = EidField.Spelling.class,
      description = "What to read: ${COMPLETION-CANDIDATES}.")
  private List<EidField> fields = new ArrayList<>();

  @Option(
      names = "--age",
      order = 8,
      paramLabel = "YEARS",
      description = "Asks whether the holder has reached this age.")
  private Integer age;

  @Option(
      names = "--community",
      order = 9,
      paramLabel = "DIGITS",
      description = "Asks whether the holder's community id starts so, such as 027605.")
  private String community;

  @Option(
      names = "--can",
      order = 10,
      paramLabel = "DIGITS",
      description = "The card access number in place of the PIN, if the chain allows that.")
  private String can;

  @Option(names = "--pin", order = 12, arity = "0", description = "Asks for the PIN: the default.")
  private boolean pin;

  @Option(
      names = "--pin-file",
      order = 13,
      paramLabel = "FILE",
      description = "A file with the PIN; - is standard input.")
  private Path pinFile;

  @Mixin private TrustOptions trustOptions;
  @Mixin private TerminalOptions terminalOptions;
  @Mixin private LastTry lastTry;
  @Mixin private AlgorithmOptions algorithmOptions;

  private EidRequest request;
  private PaceTerminal terminal;
  private TerminalCredentials credentials;
  private EidReader reader;

  @Override
  void prepare() throws IOException {
    if (Stream.of(can != null, pin, pinFile != null).filter(given -> given).count() > 1) {
      throw Failure.usage("Give only one of --can, --pin and --pin-file.");
    }
    request = request();
    terminal = algorithmOptions.terminal();
    credentials =
        isSimulated() && !terminalOptions.isGiven()
            ? TerminalOptions.ofSimulator()
            : terminalOptions.load();
    reader =
        new EidReader(trust(), credentials).withTerminal(terminal).withTime(trustOptions.time());
    reader.check(request);
  }

  @Override
  void useCard(Passwords passwords) throws IOException {
    showRequest();
    Secret secret = can != null ? passwords.can(can) : passwords.pin(pinFile, Reference.PIN);
    effects().plan(CardEffects.Change.NONE, secret);
    lastTry.guard(
        user(), secret, this::connect, (link, consent) -> show(read(link, secret, consent)));
  }

  private EidRequest request() throws Failure {
    if (fields.isEmpty() && age == null && community == null) {
      throw Failure.usage(
          "Say what to ask the card: --read FIELD, --age YEARS or --community DIGITS.");
    }
    Stream<Right> forCan = can == null ? Stream.of() : Stream.of(Right.CAN_ALLOWED);
    EidRequest wanted =
        EidRequest.of(
            Stream.concat(fields.stream().map(EidField::right), forCan).toArray(Right[]::new));
    try {
      wanted = age == null ? wanted : wanted.withMinimumAge(age);
      return community == null ? wanted : wanted.withCommunity(community.replace(" ", ""));
    } catch (IllegalArgumentException e) {
      throw Failure.usage(e.getMessage());
    }
  }

  private TrustStore trust() throws IOException {
    return isSimulated() && !trustOptions.isGiven()
        ? TrustStore.builder()
            .add("the test CSCA", TestCsca.certificate())
            .add("its revocation list", TestCsca.crl())
            .build()
        : trustOptions.load(report());
  }

  /** On standard error, where the PIN is asked for, so that a redirected result cannot hide it. */
  private void showRequest() {
    String holder = credentials.chain().last().holder();
    report().json().addProperty("terminal", holder);
    report().json().add("rights", EidRows.names(request.rights()));
    CertificateDescription description = credentials.description();
    if (description == null) {
      report().remark("The terminal " + holder + " asks to:");
    } else {
      String who =
          Stream.of(description.subjectName(), description.subjectUrl())
              .filter(Objects::nonNull)
              .reduce((name, url) -> name + " (" + url + ")")
              .orElseThrow();
      report().remark(who + ", certified by " + description.issuerName() + ", asks to:");
    }
    request.rights().consentTexts().forEach(right -> report().remark("  " + right));
    report().remark("  Check whether your card is still valid");
    if (description != null && description.termsFormat() == CertificateDescription.Format.TEXT) {
      new String(description.terms(), StandardCharsets.UTF_8).lines().forEach(report()::remark);
    }
  }

  private EidResult read(Connection link, Secret secret, boolean lastTryAllowed)
      throws IOException {
    return reader
        .withOptions(link.options().withLastTryAllowed(lastTryAllowed))
        .read(
            link,
            options -> {
              SecureChannel channel =
                  Core.get().establishUnchecked(terminal, link, secret.password(), options);
              effects().accepted();
              link.step("Terminal Authentication");
              return channel;
            },
            request);
  }

  private void show(EidResult result) {
    EidRows rows = new EidRows(report());
    for (EidField field : EidField.values()) {
      rows.show(field.label(), field.jsonName(), field.in(result));
    }
    rows.show("At least " + age, "ageReached", result.ageReached());
    rows.show("In " + community, "livesInCommunity", result.livesInCommunity());
    rows.show("Card is valid", "documentValid", result.documentValid());
    rows.show("Revocation id", "revocationId", result.revocationId());
    new VerdictRows(report()).show(result.verification());
    VerdictRows.causeOf(result.verdict()).ifPresent(this::exitWith);
  }
}
