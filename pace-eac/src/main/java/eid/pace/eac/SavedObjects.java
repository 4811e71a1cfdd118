package eid.pace.eac;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.bouncycastle.util.encoders.Base64;
import org.bouncycastle.util.encoders.DecoderException;
import org.bouncycastle.util.encoders.Hex;

/** The data objects in a file: binary, hex, base64 or PEM, one after another. */
final class SavedObjects {
  /** Real certificates and keys stay below 2 KB, and a description in PDF below 64 KB. */
  static final int MAX_FILE_SIZE = 1 << 20;

  /** Every object of ours holds an INTEGER or an OID, whose tags no text has. */
  private static final Pattern BINARY = Pattern.compile("[\\x02\\x06]");

  /** Hex and base64 are ASCII, so this is all that UTF-16 and byte-order marks add to them. */
  private static final Pattern ENCODING_MARKS = Pattern.compile("[\\x00\\x1A\\x80-\\xFF]");

  private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*#.*");
  private static final Pattern HEX = Pattern.compile("[0-9A-Fa-f]*");
  private static final String PEM_BEGIN = "-----BEGIN";
  private static final String PEM_DASHES = "-----";

  private SavedObjects() {}

  /** The file's bytes in binary, whether or not they are whole objects. */
  static byte[] decode(byte[] file) throws BadDataException {
    if (file.length > MAX_FILE_SIZE) {
      throw new BadDataException("it is larger than 1 MiB");
    }
    if (BINARY.matcher(new String(file, ISO_8859_1)).find()) {
      return file.clone();
    }
    String text = plainText(file);
    String digits = text.replaceAll("0[xX]|[\\s:,]", "");
    try {
      return HEX.matcher(digits).matches() ? Hex.decode(digits) : base64(withoutArmor(text));
    } catch (DecoderException e) {
      throw new BadDataException("it is neither binary nor whole hex, base64 or PEM");
    }
  }

  /** A text file without its comments and the marks of its encoding. */
  static String plainText(byte[] file) {
    String ascii = ENCODING_MARKS.matcher(new String(file, ISO_8859_1)).replaceAll("");
    return COMMENT.matcher(ascii).replaceAll("");
  }

  /** Each object in the file, with its tag and length. There is at least one. */
  static List<byte[]> split(byte[] file) throws BadDataException {
    byte[] binary = decode(file);
    int end = binary.length;
    while (end > 0 && (binary[end - 1] == '\n' || binary[end - 1] == '\r')) {
      end--;
    }
    if (end == 0) {
      throw new BadDataException("it is empty");
    }
    List<byte[]> objects = new ArrayList<>();
    Tlv object = Tlv.first(binary);
    while (object != null) {
      byte[] encoded = object.encoded();
      objects.add(encoded);
      // An editor or a shell may have ended a binary file with a line break.
      object = object.offset() + encoded.length >= end ? null : object.next();
    }
    return objects;
  }

  /** The one object in the file that has this tag. */
  static byte[] only(int tag, byte[] file) throws BadDataException {
    List<byte[]> found = withTag(tag, file);
    if (found.size() > 1) {
      throw new BadDataException("it holds " + found.size() + " of them, and not one");
    }
    return found.get(0);
  }

  /** The objects that have this tag, and at least one. A PEM file may hold others too. */
  static List<byte[]> withTag(int tag, byte[] file) throws BadDataException {
    List<byte[]> objects = split(file);
    List<byte[]> found = new ArrayList<>();
    for (byte[] object : objects) {
      if (Tlv.first(object).tag() == tag) {
        found.add(object);
      }
    }
    if (found.isEmpty()) {
      Tlv.first(objects.get(0)).expect(tag);
    }
    return found;
  }

  private static String withoutArmor(String text) throws BadDataException {
    int begin = text.indexOf(PEM_BEGIN);
    if (begin < 0) {
      return text;
    }
    StringBuilder bodies = new StringBuilder();
    while (begin >= 0) {
      int label = text.indexOf(PEM_DASHES, begin + PEM_BEGIN.length());
      int end = label < 0 ? -1 : text.indexOf("-----END", label + PEM_DASHES.length());
      if (end < 0) {
        throw new BadDataException("a PEM block has no END line");
      }
      bodies.append(text, label + PEM_DASHES.length(), end);
      begin = text.indexOf(PEM_BEGIN, end);
    }
    return bodies.toString();
  }

  /** Padding ends one object, and the next may follow it. */
  private static byte[] base64(String text) {
    ByteArrayOutputStream binary = new ByteArrayOutputStream();
    for (String part : text.replaceAll("\\s", "").split("(?<==)(?!=)", -1)) {
      byte[] bytes = Base64.decode(part);
      binary.write(bytes, 0, bytes.length);
    }
    return binary.toByteArray();
  }
}
