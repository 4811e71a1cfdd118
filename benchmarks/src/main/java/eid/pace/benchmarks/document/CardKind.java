package eid.pace.benchmarks.document;

import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;

/** The four cards of the commands table: Chip Authentication, and a portrait of 19 KB. */
enum CardKind {
  BUFFER_32K("announces 32 KB", Quirk.BUFFER_32K_ANNOUNCED, 32_735),
  BUFFER_2K("announces 2 KB", Quirk.BUFFER_2K_ANNOUNCED, 2_015),
  CUTS_AT_1000("cuts at 1000 bytes", Quirk.READS_CUT_AT_1000, 1_000),
  SHORT_ONLY("no extended length", Quirk.EXTENDED_LENGTH_ENDS_CHANNEL, 223);

  final String title;

  /** The most bytes of a file that fit one of its protected answers. */
  final int longestRead;

  private final Quirk quirk;

  CardKind(String title, Quirk quirk, int longestRead) {
    this.title = title;
    this.quirk = quirk;
    this.longestRead = longestRead;
  }

  SimulatedCard newCard() {
    return SimulatedCard.builder(Profile.PASSPORT_CA).quirk(quirk).can(Reader.CAN).seed(1).build();
  }
}
