package eid.pace.document.internal.lds;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The optional elements of DG7, DG11, DG12 and DG16 (ICAO Doc 9303 part 10, 4.7), by their tags.
 * The tag list and the counts are ignored, since issuers get them wrong.
 */
public final class Elements {
  private static final int REPEATED = 0xA0;
  private static final int TIME_DIGITS = 14;

  /** The counts in these files go up to 99. */
  private static final int MAX_ELEMENTS = 256;

  private final byte[] file;
  private final List<Tlv> elements = new ArrayList<>();

  private Elements(byte[] file, Tlv parent) throws BadDataException {
    this.file = file;
    for (Tlv element : children(parent)) {
      elements.addAll(
          element.tag() == REPEATED ? children(element) : Collections.singletonList(element));
      if (elements.size() > MAX_ELEMENTS) {
        throw tooMany();
      }
    }
  }

  /** The images of the holder's signature. */
  public static List<Image> ofDg7(byte[] file) throws MalformedFileException {
    List<Image> images = parse("DG7", 0x67, file).images(0x5F43);
    if (images.isEmpty()) {
      throw new MalformedFileException(
          "DG7", new BadDataException("it holds no JPEG or JPEG 2000 image"));
    }
    return images;
  }

  public static Elements ofDg11(byte[] file) throws MalformedFileException {
    return parse("DG11", 0x6B, file);
  }

  public static Elements ofDg12(byte[] file) throws MalformedFileException {
    return parse("DG12", 0x6C, file);
  }

  /** One for each person. */
  public static List<Elements> ofDg16(byte[] file) throws MalformedFileException {
    try {
      byte[] copy = file.clone();
      List<Elements> persons = new ArrayList<>();
      for (Tlv person : children(DataObjects.outer(copy, 0x70))) {
        if (person.isConstructed()) {
          persons.add(new Elements(copy, person));
        }
      }
      return persons;
    } catch (BadDataException e) {
      throw new MalformedFileException("DG16", e);
    }
  }

  /** The text as it is stored, or an empty one. */
  public String text(int tag) {
    List<Tlv> found = all(tag);
    return found.isEmpty() ? "" : utf8(found.get(0));
  }

  /** The text with a space for each run of fillers. */
  public String words(int tag) {
    return join(split(text(tag), "<"), " ");
  }

  /** The parts between the fillers, such as the lines of an address. */
  public List<String> parts(int tag) {
    return split(text(tag), "<");
  }

  /** Each name under this tag, as "SURNAME, GIVEN NAMES". */
  public List<String> names(int tag) {
    List<String> names = new ArrayList<>();
    for (Tlv element : all(tag)) {
      List<String> parts = new ArrayList<>();
      for (String part : split(utf8(element), "<<")) {
        parts.addAll(split(part.replace('<', ' '), "<"));
      }
      if (!parts.isEmpty()) {
        names.add(join(parts, ", "));
      }
    }
    return Collections.unmodifiableList(names);
  }

  /** The first of {@link #names}, or an empty text. */
  public String name(int tag) {
    List<String> names = names(tag);
    return names.isEmpty() ? "" : names.get(0);
  }

  /** One of {@link Dates}; 0 if there is none. */
  public int date(int tag) {
    List<Tlv> found = all(tag);
    return found.isEmpty() ? 0 : Dates.whole(found.get(0).value());
  }

  /** YYYYMMDDhhmmss, or an empty text. */
  public String time(int tag) {
    List<Tlv> found = all(tag);
    return found.isEmpty() ? "" : Dates.digits(found.get(0).value(), TIME_DIGITS);
  }

  public @Nullable Image image(int tag) {
    List<Image> images = images(tag);
    return images.isEmpty() ? null : images.get(0);
  }

  private List<Image> images(int tag) {
    List<Image> images = new ArrayList<>();
    for (Tlv element : all(tag)) {
      Image image = Image.in(file, element);
      if (image != null) {
        images.add(image);
      }
    }
    return images;
  }

  private List<Tlv> all(int tag) {
    List<Tlv> found = new ArrayList<>();
    for (Tlv element : elements) {
      if (element.tag() == tag) {
        found.add(element);
      }
    }
    return found;
  }

  private static Elements parse(String name, int tag, byte[] file) throws MalformedFileException {
    try {
      byte[] copy = file.clone();
      return new Elements(copy, DataObjects.outer(copy, tag));
    } catch (BadDataException e) {
      throw new MalformedFileException(name, e);
    }
  }

  private static List<Tlv> children(Tlv parent) throws BadDataException {
    List<Tlv> children = new ArrayList<>();
    for (Tlv child = parent.child(); child != null; child = child.next()) {
      if (children.size() == MAX_ELEMENTS) {
        throw tooMany();
      }
      children.add(child);
    }
    return children;
  }

  private static BadDataException tooMany() {
    return new BadDataException("it has more than " + MAX_ELEMENTS + " elements");
  }

  private static String utf8(Tlv element) {
    return new String(element.value(), StandardCharsets.UTF_8);
  }

  private static List<String> split(String text, String separator) {
    List<String> parts = new ArrayList<>();
    for (String part : text.split(separator, -1)) {
      if (!part.trim().isEmpty()) {
        parts.add(part.trim());
      }
    }
    return Collections.unmodifiableList(parts);
  }

  /** String.join came to Android with API 26. */
  private static String join(List<String> parts, String separator) {
    StringBuilder joined = new StringBuilder();
    for (String part : parts) {
      joined.append(joined.length() == 0 ? "" : separator).append(part);
    }
    return joined.toString();
  }
}
