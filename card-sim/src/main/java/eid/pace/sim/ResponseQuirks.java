package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import java.util.Arrays;

/** The effects of the quirks that concern reading and the length of responses. */
final class ResponseQuirks {
  private ResponseQuirks() {}

  /** Returns false for a quirk of another kind. */
  static boolean apply(Quirk quirk, CardDesign design) {
    switch (quirk) {
      case PLAIN_READ_6CXX:
        design.filters.add(Rewrite.exactLe());
        return true;
      case ALL_RESPONSES_61XX:
        design.outerFilter = card -> new GetResponse(card, 0, 256);
        return true;
      case RESPONSES_IN_PARTS_61XX:
        design.outerFilter = card -> new GetResponse(card, 48, 48);
        return true;
      case ONE_BYTE_READS:
        design.set(Options.READ_PORTION, 1);
        return true;
      case SHORT_READS:
        design.set(Options.READ_PORTION, 50);
        return true;
      case END_OF_FILE_6282:
        design.enable(Options.END_OF_FILE_WARNING);
        return true;
      case READ_LIMIT_192_6700:
        limitReads(design, 192, 0x6700);
        return true;
      case READ_LIMIT_192_6B00:
        limitReads(design, 192, 0x6B00);
        return true;
      case READ_LIMIT_192_6CXX:
        limitReads(design, 192, 0x6CC0);
        return true;
      case READ_LIMIT_160_6700:
        limitReads(design, 160, 0x6700);
        return true;
      case READ_LIMIT_160_6B00:
        limitReads(design, 160, 0x6B00);
        return true;
      case READ_LIMIT_160_6CXX:
        limitReads(design, 160, 0x6CA0);
        return true;
      case BARE_ERROR_UNDER_SM:
        design.filters.add(Rewrite.bareErrors());
        return true;
      case BARE_9000_UNDER_SM:
        design.filters.add(FixedAnswer.to(Apdus::isProtectedRead, Apdus.OK));
        return true;
      case SESSION_LOST_6988:
        design.filters.add(LapsingSession::new);
        return true;
      case FILE_SHORTER_THAN_CLAIMED:
        design.put(CardFile.inApplication(0x010B, Arrays.copyOf(dg11Of400Bytes(), 300)));
        return true;
      case READ_LIMIT_160_6C0E:
        limitReads(design, 160, 0x6C0E);
        design.enable(Options.READ_LIMIT_ON_DATA);
        return true;
      case READ_ACROSS_32767_6700:
        design.set(Options.BOUNDARY_REFUSAL, 0x6700);
        return true;
      case READ_ACROSS_32767_6B00:
        design.set(Options.BOUNDARY_REFUSAL, 0x6B00);
        return true;
      case READ_PAST_END_6700:
        design.set(Options.PAST_END_REFUSAL, 0x6700);
        return true;
      case READ_PAST_END_6B00:
        design.set(Options.PAST_END_REFUSAL, 0x6B00);
        return true;
      case BARE_READ_LIMIT_160:
        limitReads(design, 160, 0x6700);
        design.filters.add(Rewrite.bareErrors(status -> status == 0x6700));
        return true;
      case BARE_READ_PAST_END:
        design.set(Options.PAST_END_REFUSAL, 0x6B00);
        design.filters.add(Rewrite.bareErrors(status -> status == 0x6B00));
        return true;
      case LINK_OF_253_BYTES:
        design.reader = card -> new NarrowReader(card, 253);
        return true;
      case READER_STOPS_AT_261_BYTES:
        design.reader = card -> new NarrowReader(card, 261);
        return true;
      case BUFFER_32K_ANNOUNCED:
        announceBuffer(design, Short.MAX_VALUE);
        return true;
      case BUFFER_2K_ANNOUNCED:
        announceBuffer(design, 2048);
        // The most that fits in a protected response of that size.
        limitReads(design, 2023, 0x6700);
        design.enable(Options.READ_LIMIT_ON_DATA);
        return true;
      case READS_CUT_AT_1000:
        design.set(Options.READ_PORTION, 1000);
        return true;
      case EXTENDED_LENGTH_ENDS_CHANNEL:
        design.filters.add(FixedAnswer.to(Apdus::isExtended, 0x6700));
        return true;
      default:
        return false;
    }
  }

  private static void limitReads(CardDesign design, int limit, int refusal) {
    design.set(Options.READ_LIMIT, limit);
    design.set(Options.READ_REFUSAL, refusal);
    design.set(Options.READ_LIMIT_ON_DATA, 0);
  }

  /** EF.ATR/INFO (ICAO 9303-10, 3.11.1). */
  private static void announceBuffer(CardDesign design, int longestResponse) {
    byte[] extendedLength = Der.object(0x47, Der.bytes(0x94, 0x01, 0x40));
    byte[] sizes = Der.object(0x7F66, Der.integer(1024), Der.integer(longestResponse));
    design.put(CardFile.of(CardFile.EF_ATR, Der.join(extendedLength, sizes)));
  }

  private static byte[] dg11Of400Bytes() {
    byte[] summary = Der.object(0x5F15, Der.ascii("SPECIMEN ".repeat(43)));
    return Der.object(0x6B, Der.object(0x5C, Der.bytes(0x5F, 0x15)), summary);
  }
}
