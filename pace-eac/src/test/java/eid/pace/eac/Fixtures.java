package eid.pace.eac;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.eac.EacException.Reason;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Small things that most tests here need. */
final class Fixtures {
  static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Fixtures() {}

  static Date noonOf(String day) {
    return Date.from(Instant.parse(day + "T12:00:00Z"));
  }

  static List<CvCertificate> parse(byte[]... encoded) throws EacException {
    List<CvCertificate> certificates = new ArrayList<>();
    for (byte[] certificate : encoded) {
      certificates.add(CvCertificate.parse(certificate));
    }
    return certificates;
  }

  static byte[] flipped(byte[] bytes, int index) {
    byte[] changed = bytes.clone();
    changed[Math.floorMod(index, bytes.length)] ^= 1;
    return changed;
  }

  static EacException refused(Reason reason, String words, Executable action) {
    EacException e = assertThrows(EacException.class, action);
    assertEquals(reason, e.reason(), e.getMessage());
    assertTrue(e.getMessage().contains(words), e.getMessage());
    return e;
  }
}
