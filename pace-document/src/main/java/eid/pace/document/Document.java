package eid.pace.document;

import eid.pace.Suite;
import eid.pace.document.internal.lds.Applications;
import eid.pace.document.internal.lds.Capabilities;
import eid.pace.document.internal.lds.Contents;
import eid.pace.document.internal.lds.Elements;
import eid.pace.document.internal.lds.Faces;
import eid.pace.document.internal.lds.Image;
import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.document.internal.lds.Zone;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.ExportFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a passport or identity card gave, and how far it can be trusted. Immutable.
 *
 * <p><b>Look at the {@link #verdict} first.</b> The data of a forged document is returned like any
 * other. A value is null or empty if its file was not read or does not parse: the checks of the
 * {@link #verification} and the {@link #problems} say why.
 */
public final class Document {
  private final Evidence evidence;
  private final Verification verification;
  private final @Nullable Access access;
  private final @Nullable Suite suite;
  private final Map<String, String> problems = new LinkedHashMap<>();
  private final @Nullable Mrz mrz;
  private final List<Portrait> portraits = new ArrayList<>();
  private final List<Picture> signatures = new ArrayList<>();
  private final @Nullable PersonalDetails personalDetails;
  private final @Nullable DocumentDetails documentDetails;
  private final List<PersonToNotify> personsToNotify = new ArrayList<>();
  private final ChipInfo chipInfo;

  Document(
      Evidence evidence,
      Verification verification,
      Date now,
      @Nullable Access access,
      @Nullable Suite suite) {
    this.evidence = evidence;
    this.verification = verification;
    this.access = access;
    this.suite = suite;
    mrz = group(1, file -> new Mrz(Zone.parse(file), now));
    for (Image face : orEmpty(group(2, Faces::parse))) {
      portraits.add(new Portrait(face));
    }
    for (Image signature : orEmpty(group(7, Elements::ofDg7))) {
      signatures.add(new Picture(signature));
    }
    personalDetails = group(11, file -> new PersonalDetails(Elements.ofDg11(file)));
    documentDetails = group(12, file -> new DocumentDetails(Elements.ofDg12(file)));
    for (Elements person : orEmpty(group(16, Elements::ofDg16))) {
      personsToNotify.add(new PersonToNotify(person));
    }
    chipInfo =
        new ChipInfo(
            parse("EF.COM", evidence.com(), Contents::parse),
            parse("EF.DIR", evidence.dir(), Applications::parse),
            parse("EF.ATR/INFO", evidence.atrInfo(), Capabilities::parse));
  }

  /** For files that did not come straight from a chip. */
  static Document of(Evidence evidence, Verification verification) {
    return new Document(evidence, verification, new Date(), null, null);
  }

  /** The outcome of all checks. */
  public Verdict verdict() {
    return verification.verdict();
  }

  /** Each check with its reason, the notes beside the verdict, and who signed. */
  public Verification verification() {
    return verification;
  }

  /** The holder's name, dates and document number, from DG1. */
  public @Nullable Mrz mrz() {
    return mrz;
  }

  /** The first of the {@link #portraits}. */
  public @Nullable Portrait portrait() {
    return portraits.isEmpty() ? null : portraits.get(0);
  }

  /** Every face in DG2. There is seldom more than one. */
  public List<Portrait> portraits() {
    return Collections.unmodifiableList(portraits);
  }

  /** The images of the holder's handwritten signature, from DG7. */
  public List<Picture> signatures() {
    return Collections.unmodifiableList(signatures);
  }

  /** From DG11. */
  public @Nullable PersonalDetails personalDetails() {
    return personalDetails;
  }

  /** From DG12. */
  public @Nullable DocumentDetails documentDetails() {
    return documentDetails;
  }

  /** From DG16. */
  public List<PersonToNotify> personsToNotify() {
    return Collections.unmodifiableList(personsToNotify);
  }

  /** From the files that nobody signs. See {@link DocumentReader#withChipInfo}. */
  public ChipInfo chipInfo() {
    return chipInfo;
  }

  /** How the chip was opened, or null if this came from saved files or an export. */
  public @Nullable Access access() {
    return access;
  }

  /** The PACE suite, or null unless this library ran PACE with the chip. */
  public @Nullable Suite suite() {
    return suite;
  }

  /** A copy of a data group as it was read, with its outer tag, or null. */
  public byte @Nullable [] dataGroup(int number) {
    return evidence.dataGroup(number);
  }

  /**
   * Copies of all files as they were read, under the names {@code EF.CardAccess}, {@code
   * EF.CardSecurity}, {@code EF.ATR/INFO}, {@code EF.DIR}, {@code EF.COM}, {@code EF.SOD} and
   * {@code DG1} to {@code DG16}.
   */
  public Map<String, byte[]> files() {
    Map<String, byte @Nullable []> files = new LinkedHashMap<>();
    files.put("EF.CardAccess", evidence.cardAccess());
    files.put("EF.CardSecurity", evidence.cardSecurity());
    files.put("EF.ATR/INFO", evidence.atrInfo());
    files.put("EF.DIR", evidence.dir());
    files.put("EF.COM", evidence.com());
    files.put("EF.SOD", evidence.sod());
    for (int number : evidence.dataGroupNumbers()) {
      files.put("DG" + number, evidence.dataGroup(number));
    }
    files.values().removeAll(Collections.singleton(null));
    return Collections.unmodifiableMap(files);
  }

  /** For each of the {@link #files} that gave no value, what is wrong with it. */
  public Map<String, String> problems() {
    return Collections.unmodifiableMap(problems);
  }

  /**
   * All that was read, in a versioned format for a {@link ServerVerifier}. It holds the holder's
   * data in the clear.
   */
  public byte[] export() {
    return ExportFormat.encode(evidence);
  }

  /** Names the verdict, and nothing of the holder. */
  @Override
  public String toString() {
    return "Document: " + verdict();
  }

  private interface Parser<T> {
    T parse(byte[] file) throws MalformedFileException;
  }

  private <T> @Nullable T group(int number, Parser<T> parser) {
    return parse("DG" + number, evidence.dataGroup(number), parser);
  }

  private <T> @Nullable T parse(String name, byte @Nullable [] file, Parser<T> parser) {
    try {
      return file == null ? null : parser.parse(file);
    } catch (MalformedFileException e) {
      problems.put(name, e.getMessage());
      return null;
    }
  }

  private static <T> List<T> orEmpty(@Nullable List<T> values) {
    return values == null ? Collections.emptyList() : values;
  }
}
