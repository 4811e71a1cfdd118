package eid.pace.cli.internal.document;

import java.util.List;

/**
 * EF.COM (ICAO Doc 9303 part 10, 4.6.1).
 *
 * @param ldsVersion as on the card, such as {@code 0107}; null if it is missing
 * @param dataGroups their numbers, ascending; unknown tags are left out
 */
public record Contents(String ldsVersion, List<Integer> dataGroups) {
  private static final List<Integer> TAGS_OF_DG1_TO_DG16 =
      List.of(
          0x61, 0x75, 0x63, 0x76, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6D, 0x6E, 0x6F,
          0x70);

  public static Contents parse(byte[] file) throws MalformedFileException {
    DataObject com = DataObject.ofFile("EF.COM", file).child(0x60);
    DataObject version = com.find(0x5F01);
    List<Integer> groups =
        com.child(0x5C)
            .text()
            .chars()
            .map(tag -> TAGS_OF_DG1_TO_DG16.indexOf(tag) + 1)
            .filter(number -> number > 0)
            .distinct()
            .sorted()
            .boxed()
            .toList();
    return new Contents(version == null ? null : version.text(), groups);
  }
}
