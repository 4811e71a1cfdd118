package eid.pace.document;

import eid.pace.document.internal.lds.Elements;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * More about the document, from DG12. The issuer chooses what to fill in: a text or list that it
 * left out is empty.
 */
public final class DocumentDetails {
  private final Elements elements;

  DocumentDetails(Elements elements) {
    this.elements = elements;
  }

  /** The office that issued the document. */
  public String authority() {
    return elements.words(0x5F19);
  }

  /** The day of issue. */
  public @Nullable PartialDate issueDate() {
    return PartialDate.orNull(elements.date(0x5F26));
  }

  /** Others whom the document covers, each as "SURNAME, GIVEN NAMES". */
  public List<String> otherPersons() {
    return elements.names(0x5F1A);
  }

  /** The issuer's remarks. */
  public String endorsements() {
    return elements.words(0x5F1B);
  }

  /** Free text about taxes and leaving the state. */
  public String taxAndExit() {
    return elements.words(0x5F1C);
  }

  /** A scan of the document's front. */
  public @Nullable Picture front() {
    return Picture.orNull(elements.image(0x5F1D));
  }

  /** A scan of the document's back. */
  public @Nullable Picture rear() {
    return Picture.orNull(elements.image(0x5F1E));
  }

  /** When the chip was written, as YYYYMMDDhhmmss in a time zone that it does not name. */
  public String personalizationTime() {
    return elements.time(0x5F55);
  }

  /** The serial number of the system that wrote the chip. */
  public String personalizationSystem() {
    return elements.words(0x5F56);
  }
}
