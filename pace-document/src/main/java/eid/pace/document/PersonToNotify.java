package eid.pace.document;

import eid.pace.document.internal.lds.Elements;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Someone to call in an emergency, from DG16. A text or list that was left out is empty. */
public final class PersonToNotify {
  private final Elements elements;

  PersonToNotify(Elements elements) {
    this.elements = elements;
  }

  /** When the entry was recorded. */
  public @Nullable PartialDate date() {
    return PartialDate.orNull(elements.date(0x5F50));
  }

  /** As "SURNAME, GIVEN NAMES". */
  public String name() {
    return elements.name(0x5F51);
  }

  /** In no fixed format. */
  public String telephone() {
    return elements.words(0x5F52);
  }

  /** The lines of the address. */
  public List<String> address() {
    return elements.parts(0x5F53);
  }
}
