package eid.pace.cli.internal.card;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.input.Reference;
import eid.pace.cli.internal.input.Secret;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Where on the card the PIN is, as a {@code @Mixin}. */
public final class PinOptions {
  public static final String REFERENCE_OPTION = "--pin-reference";
  public static final String APPLICATION_OPTION = "--application";

  /** SELECT by name, without an answer. */
  private static final String SELECT_APPLICATION = "00A4040C";

  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  @Option(
      names = REFERENCE_OPTION,
      order = 14,
      paramLabel = "HEX",
      converter = Reference.Spelling.class,
      description = "The byte that names the PIN to the card. Default: 03.")
  private Reference reference;

  @Option(
      names = APPLICATION_OPTION,
      order = 16,
      paramLabel = "AID",
      converter = ApplicationId.class,
      description = "Selects this application first, for a card that keeps its PINs there.")
  private String application;

  public Reference reference() {
    return reference == null ? Reference.PIN : reference;
  }

  /** Whether either option was given. */
  public boolean isGiven() {
    return reference != null || application != null;
  }

  /** Whether the card has left its master file after {@link #enterApplication}. */
  public boolean hasApplication() {
    return application != null;
  }

  /** Says what is assumed. Call it before the user types, who can then still stop. */
  public void announce(Report report) {
    announce(report, Secret.Role.PIN, reference, Reference.PIN);
  }

  /** As {@link #announce(Report)}, for any password; {@code given} is null without its option. */
  public static void announce(Report report, Secret.Role role, Reference given, Reference usual) {
    String name = role.name().toLowerCase(Locale.ROOT);
    report.json().addProperty(name + "Reference", (given == null ? usual : given).toString());
    if (given == null) {
      report.remark(
          "Assuming reference %s for the %s, as on a German card. --%s-reference names another."
              .formatted(usual, role, name));
    }
  }

  /**
   * Selects the application, if one was named. EF.CardAccess lies outside it, so it comes first.
   */
  public void enterApplication(Connection link) throws IOException {
    if (application == null) {
      return;
    }
    link.cardAccess();
    link.step("Select the application " + application);
    String length = HEX.toHexDigits((byte) (application.length() / 2));
    byte[] answer;
    try {
      answer = link.transmit(HEX.parseHex(SELECT_APPLICATION + length + application));
    } catch (IOException e) {
      throw new Failure(
          Cause.LINK_LOST, "SELECT: the link to the card was lost: " + e.getMessage(), e);
    }
    String status = HEX.formatHex(answer, Math.max(0, answer.length - 2), answer.length);
    if (status.equals("6A82")) {
      throw new Failure(Cause.NOT_FOUND, "The card has no application " + application + ".");
    }
    if (!status.matches("9000|61..")) {
      throw new Failure(
          Cause.REFUSED,
          "The card refused to select the application "
              + application
              + " (status "
              + status
              + ").");
    }
  }

  static final class ApplicationId implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      String digits = text.replaceAll("^0[xX]|[ :]", "").toUpperCase(Locale.ROOT);
      if (!digits.matches("([0-9A-F]{2}){5,16}")) {
        throw new TypeConversionException("expected an application's id: 5 to 16 bytes in hex");
      }
      return digits;
    }
  }
}
