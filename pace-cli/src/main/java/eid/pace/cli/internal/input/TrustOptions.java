package eid.pace.cli.internal.input;

import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.output.Report;
import eid.pace.document.TrustEntry;
import eid.pace.document.TrustStore;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Whom a verdict trusts, and on which day, as a {@code @Mixin}. */
@SuppressWarnings("JavaUtilDate") // The library also runs on an Android without java.time.
public final class TrustOptions {
  private static final int MAX_WARNINGS = 10;

  @Option(
      names = "--trust",
      order = 15,
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files or folders with certificates, master lists, CRLs or LDIF, in any order.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private TrustSources sources;

  @Option(
      names = "--at",
      order = 17,
      paramLabel = "YYYY-MM-DD",
      converter = Day.class,
      description = "Judges certificates as at the start of this day, in UTC. Default: now.")
  private LocalDate day;

  public boolean isGiven() {
    return !paths.isEmpty();
  }

  /** Warns of each source that does not count. */
  public TrustStore load(Report report) throws Failure {
    if (!isGiven()) {
      throw Failure.usage(
          "Give --trust PATH, with the certificates or master lists of the states that you trust."
              + " None is built in. 'pace simulate --export-csca DIR' saves the simulator's.");
    }
    TrustStore trust = sources.load(paths);
    List<TrustEntry> refused = trust.refused();
    refused.stream().limit(MAX_WARNINGS).forEach(entry -> report.remark("pace: warning: " + entry));
    if (refused.size() > MAX_WARNINGS) {
      int more = refused.size() - MAX_WARNINGS;
      report.remark("pace: warning: 'pace trust' lists " + more + " more that were refused.");
    }
    if (trust.authorityCount() == 0) {
      report.remark(
          "pace: warning: --trust gives no trusted authority. " + TrustSources.HOW_TO_PIN);
    }
    return trust;
  }

  /** The time of checking. */
  public Date time() {
    return day == null ? new Date() : Date.from(day.atStartOfDay(ZoneOffset.UTC).toInstant());
  }

  /** A day on the command line. */
  public static final class Day implements ITypeConverter<LocalDate> {
    private static final String EXPECTED = "expected a day of the calendar, as YYYY-MM-DD";

    @Override
    public LocalDate convert(String text) {
      // LocalDate also takes a signed year, which may be beyond any Date.
      if (!text.strip().matches("\\d.*")) {
        throw new TypeConversionException(EXPECTED);
      }
      try {
        return LocalDate.parse(text.strip());
      } catch (DateTimeParseException e) {
        throw new TypeConversionException(EXPECTED);
      }
    }
  }
}
