package eid.pace.document.internal.lds;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** EF.COM (ICAO Doc 9303 part 10, 4.6.1). Nobody signs it. */
public final class Contents {
  private static final int[] TAGS_OF_DG1_TO_DG16 = {
    0x61, 0x75, 0x63, 0x76, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6D, 0x6E, 0x6F, 0x70
  };

  private final @Nullable String ldsVersion;
  private final @Nullable String unicodeVersion;
  private final List<Integer> dataGroups = new ArrayList<>();

  private Contents(Tlv com) throws BadDataException {
    ldsVersion = text(DataObjects.firstOrNull(com, 0x5F01));
    unicodeVersion = text(DataObjects.firstOrNull(com, 0x5F36));
    String tags = DataObjects.characters(DataObjects.first(com, 0x5C));
    for (int i = 0; i < TAGS_OF_DG1_TO_DG16.length; i++) {
      if (tags.indexOf(TAGS_OF_DG1_TO_DG16[i]) >= 0) {
        dataGroups.add(i + 1);
      }
    }
  }

  public static Contents parse(byte[] file) throws MalformedFileException {
    try {
      return new Contents(DataObjects.outer(file, 0x60));
    } catch (BadDataException e) {
      throw new MalformedFileException("EF.COM", e);
    }
  }

  /** As on the card, such as {@code 0107}. */
  public @Nullable String ldsVersion() {
    return ldsVersion;
  }

  /** As on the card, such as {@code 040000}. */
  public @Nullable String unicodeVersion() {
    return unicodeVersion;
  }

  /** Their numbers, ascending. Unknown tags are left out. */
  public List<Integer> dataGroups() {
    return Collections.unmodifiableList(dataGroups);
  }

  private static @Nullable String text(@Nullable Tlv object) {
    return object == null ? null : DataObjects.characters(object);
  }
}
