package eid.pace.app;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.document.Document;
import eid.pace.document.ServerVerifier;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SamplesTest {
  @ParameterizedTest
  @EnumSource(Verdict.class)
  void makesEachVerdict(Verdict verdict) {
    Document document = Samples.document(verdict);
    assertEquals(verdict, document.verdict());
    assertEquals("SPECIMEN", document.mrz().surname());
  }

  @Test
  void takesAHolderAndAPortrait() throws IOException {
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(300, 400, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg);
    String zone = SimulatedCard.create().mrz();
    Document document = Samples.document(Verdict.EXPIRED, zone, jpeg.toByteArray());
    assertArrayEquals(jpeg.toByteArray(), document.portrait().image());
    assertThrows(
        IllegalArgumentException.class, () -> Samples.document(Verdict.GENUINE, "P<", null));
    assertThrows(
        IllegalArgumentException.class, () -> Samples.document(Verdict.GENUINE, zone, new byte[9]));
  }

  @Test
  void aServerDoesNotBelieveASample() throws IOException {
    TrustStore trust = TrustStore.builder().add("test", TestCsca.certificate()).build();
    byte[] export = Samples.document(Verdict.GENUINE).export();
    ServerVerifier server = new ServerVerifier(trust);
    assertEquals(Verdict.INCOMPLETE, server.verify(export, server.newChallenge()).verdict());
  }
}
