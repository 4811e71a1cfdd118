package eid.pace.document;

import eid.pace.document.internal.lds.Elements;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * More about the holder, from DG11. The issuer chooses what to fill in: a text or list that it left
 * out is empty. Names read "SURNAME, GIVEN NAMES", and may be in any script.
 */
public final class PersonalDetails {
  private final Elements elements;

  PersonalDetails(Elements elements) {
    this.elements = elements;
  }

  /** The name at its full length. */
  public String fullName() {
    return elements.name(0x5F0E);
  }

  /** Such as a name at birth. */
  public List<String> otherNames() {
    return elements.names(0x5F0F);
  }

  /** The holder's number in the issuing state. */
  public String personalNumber() {
    return elements.words(0x5F10);
  }

  /** The birth date with its century. */
  public @Nullable PartialDate birthDate() {
    return PartialDate.orNull(elements.date(0x5F2B));
  }

  /** Its parts, such as a town and a region. */
  public List<String> birthplace() {
    return elements.parts(0x5F11);
  }

  /** The lines of the permanent address. */
  public List<String> address() {
    return elements.parts(0x5F42);
  }

  /** In no fixed format. */
  public String telephone() {
    return elements.words(0x5F12);
  }

  /** In no fixed format. */
  public String profession() {
    return elements.words(0x5F13);
  }

  /** Such as an academic degree. */
  public String title() {
    return elements.words(0x5F14);
  }

  /** Free text about the holder. */
  public String summary() {
    return elements.words(0x5F15);
  }

  /** A scan of a document that shows the citizenship. */
  public @Nullable Picture proofOfCitizenship() {
    return Picture.orNull(elements.image(0x5F16));
  }

  /** The numbers of the holder's other valid travel documents. */
  public List<String> otherDocuments() {
    return elements.parts(0x5F17);
  }

  /** Free text about who has custody of the holder. */
  public String custody() {
    return elements.words(0x5F18);
  }
}
