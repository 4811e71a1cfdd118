package eid.pace.eac;

import static java.nio.charset.StandardCharsets.UTF_8;

import eid.pace.document.PartialDate;
import eid.pace.document.internal.Friend;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.util.encoders.Hex;

/** Parses the data groups of the eID application (TR-03110 part 4, 2.2.3). No I/O. */
final class DataGroups {
  /** Turns the object inside a data group into its value. */
  interface Parser<T> {
    T parse(Tlv content) throws BadDataException;
  }

  /** A residence permit's text has some hundred bytes. */
  static final int MAX_INFLATED_SIZE = 1 << 16;

  private static final int FIRST_TAG = 0x60;
  private static final int UTF8_STRING = 0x0C;
  private static final int NUMERIC_STRING = 0x12;
  private static final int PRINTABLE_STRING = 0x13;
  private static final int IA5_STRING = 0x16;
  private static final int FREE_TEXT = 0xA1;
  private static final int NO_PLACE = 0xA2;
  private static final int FIRST_PART = 0xAA;
  private static final int UNCOMPRESSED = 0xA1;
  private static final int COMPRESSED = 0xA2;

  private DataGroups() {}

  static <T> T parse(int number, byte[] file, Parser<T> parser) throws BadDataException {
    return parser.parse(inside(Tlv.only(FIRST_TAG + number, file)));
  }

  /** The parser whose value {@link EidResult} gives for a right's group. */
  static Parser<?> parserFor(Right right) {
    switch (right) {
      case ISSUING_STATE:
        return DataGroups::issuingState;
      case DATE_OF_EXPIRY:
      case DATE_OF_BIRTH:
      case DATE_OF_ISSUE:
        return DataGroups::date;
      case PLACE_OF_BIRTH:
        return DataGroups::place;
      case OPTIONAL_DATA:
        return DataGroups::optionalData;
      case WRITTEN_SIGNATURE:
        return DataGroups::octets;
      case DATA_GROUP_16:
        return Tlv::value;
      case ADDRESS:
        return DataGroups::places;
      case COMMUNITY_ID:
        return DataGroups::digits;
      case RESIDENCE_PERMIT_1:
      case RESIDENCE_PERMIT_2:
        return DataGroups::compressibleText;
      default:
        return DataGroups::text;
    }
  }

  /** The other three types of string are subsets of UTF-8, so any is taken for any. */
  static String text(Tlv string) throws BadDataException {
    int tag = string.tag();
    if (tag != NUMERIC_STRING && tag != PRINTABLE_STRING && tag != IA5_STRING) {
      string.expect(UTF8_STRING);
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(string.value())).toString();
    } catch (CharacterCodingException e) {
      throw new BadDataException("a text is not in UTF-8");
    }
  }

  static String issuingState(Tlv content) throws BadDataException {
    return text(content.tag() == Tlv.SEQUENCE ? inside(content.get(FIRST_PART + 3)) : content);
  }

  static PartialDate date(Tlv content) throws BadDataException {
    String digits = text(content);
    if (!digits.matches("([0-9]{4}| {4})([0-9]{2}| {2}){2}")) {
      throw new BadDataException("a date is not YYYYMMDD, with spaces for unknown parts");
    }
    int day = Integer.parseInt(digits.replace(' ', '0'));
    int year = day / 10000;
    int month = day / 100 % 100;
    // A leap year and January stand in for unknown parts, since they have every day.
    Days.checked(
        (year == 0 ? 2000 : year) * 10000 + Math.max(month, 1) * 100 + Math.max(day % 100, 1));
    return Friend.get().date(day);
  }

  static byte[] octets(Tlv content) throws BadDataException {
    return content.expect(Tlv.OCTET_STRING).value();
  }

  static String digits(Tlv content) throws BadDataException {
    return Hex.toHexString(octets(content));
  }

  static Place place(Tlv content) throws BadDataException {
    if (content.tag() == FREE_TEXT || content.tag() == NO_PLACE) {
      return new Place(
          content.tag() == FREE_TEXT ? Place.Kind.FREE_TEXT : Place.Kind.NONE,
          text(inside(content)));
    }
    content.expect(Tlv.SEQUENCE);
    String[] parts = new String[Place.PARTS];
    for (int i = 0; i < parts.length; i++) {
      Tlv part = content.find(FIRST_PART + i);
      parts[i] = part == null ? null : text(inside(part));
    }
    Place place = new Place(parts);
    if (place.city() == null || place.country() == null) {
      throw new BadDataException("a place lacks its city or its country");
    }
    return place;
  }

  static List<Place> places(Tlv content) throws BadDataException {
    if (content.tag() != Tlv.SET) {
      return Collections.singletonList(place(content));
    }
    List<Place> places = new ArrayList<>();
    for (Tlv next = inside(content); next != null; next = next.next()) {
      places.add(place(next));
    }
    return Collections.unmodifiableList(places);
  }

  static Map<String, byte[]> optionalData(Tlv content) throws BadDataException {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    for (Tlv entry = content.expect(Tlv.SET).child(); entry != null; entry = entry.next()) {
      Tlv type = entry.expect(Tlv.SEQUENCE).child(Tlv.OID);
      Tlv value = type.next();
      if (entries.put(dotted(type), value == null ? Bytes.EMPTY : value.encoded()) != null) {
        throw new BadDataException("a type of optional data comes twice");
      }
    }
    return Collections.unmodifiableMap(entries);
  }

  static String compressibleText(Tlv content) throws BadDataException {
    return content.tag() == COMPRESSED
        ? text(Tlv.only(UTF8_STRING, inflate(octets(inside(content)))))
        : text(inside(content.expect(UNCOMPRESSED)));
  }

  private static byte[] inflate(byte[] zlib) throws BadDataException {
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(zlib);
      byte[] buffer = new byte[MAX_INFLATED_SIZE + 1];
      int length = inflater.inflate(buffer);
      if (length > MAX_INFLATED_SIZE) {
        throw new BadDataException("a compressed text inflates to more than 64 KiB");
      }
      if (!inflater.finished()) {
        throw new BadDataException("a compressed text is cut short");
      }
      return Bytes.slice(buffer, 0, length);
    } catch (DataFormatException e) {
      throw new BadDataException("a compressed text is not in zlib's format");
    } finally {
      inflater.end();
    }
  }

  static String dotted(Tlv oid) throws BadDataException {
    try {
      return ASN1ObjectIdentifier.fromContents(oid.value()).getId();
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new BadDataException("an object identifier is malformed");
    }
  }

  private static Tlv inside(Tlv wrapper) throws BadDataException {
    Tlv content = wrapper.child();
    if (content == null) {
      throw new BadDataException("a data object is empty");
    }
    return content;
  }
}
