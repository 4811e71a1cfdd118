package eid.pace.document.internal.lds;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Looks no further than the wanted object, so that damage behind it does not lose it. */
final class DataObjects {
  private DataObjects() {}

  static Tlv outer(byte[] file, int tag) throws BadDataException {
    return required(Tlv.first(file), tag);
  }

  /** A parent for the objects of a file that has no outer one. */
  static Tlv around(byte[] file) throws BadDataException {
    return Tlv.first(TlvWriter.encode(Tlv.SEQUENCE, file));
  }

  static @Nullable Tlv firstOrNull(Tlv parent, int tag) throws BadDataException {
    Tlv child = parent.child();
    while (child != null && child.tag() != tag) {
      child = child.next();
    }
    return child;
  }

  static Tlv first(Tlv parent, int tag) throws BadDataException {
    return required(firstOrNull(parent, tag), tag);
  }

  /** One character for each byte, so that a stray byte cannot shift the fields after it. */
  static String characters(Tlv object) {
    return new String(object.value(), StandardCharsets.ISO_8859_1);
  }

  private static Tlv required(@Nullable Tlv object, int tag) throws BadDataException {
    if (object == null || object.tag() != tag) {
      throw new BadDataException(
          String.format(Locale.ROOT, "the data object %02X is missing", tag));
    }
    return object;
  }
}
