package eid.pace.document.internal.session;

/** A file of the master file or of the eMRTD application (ICAO Doc 9303 part 10). */
public final class ChipFile {
  static final ChipFile CARD_SECURITY = of(0x011D, true, true);
  static final ChipFile DIR = of(0x2F00, true, false);
  static final ChipFile COM = of(0x011E, false, true);
  static final ChipFile SOD = of(0x011D, false, true);

  final int id;
  final boolean inMasterFile;
  final boolean isDataObject;

  private ChipFile(int id, boolean inMasterFile, boolean isDataObject) {
    this.id = id;
    this.inMasterFile = inMasterFile;
    this.isDataObject = isDataObject;
  }

  /** A data object is read as far as its header says, and any other file to its end. */
  public static ChipFile of(int id, boolean inMasterFile, boolean isDataObject) {
    return new ChipFile(id, inMasterFile, isDataObject);
  }

  static ChipFile group(int number) {
    return of(0x0100 + number, false, true);
  }
}
