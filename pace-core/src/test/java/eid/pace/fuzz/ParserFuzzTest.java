package eid.pace.fuzz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import eid.pace.CardAccess;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.securityinfo.CardSecurityParser;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.builtin.BuiltInSymmetric;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Jazzer targets: a parser gives a sound result or its own exception, and nothing else. An ordinary
 * test run only passes the seeds through them; scripts/fuzz searches.
 */
class ParserFuzzTest {
  private static final String DURATION = "10m";

  static Stream<byte[]> files() throws IOException {
    Path vectors = Path.of(System.getProperty("project.root"), "test-vectors");
    Stream.Builder<byte[]> seeds = Stream.builder();
    for (String name :
        List.of(
            "ecdh-cam-brainpoolp256r1-aes128",
            "ecdh-gm-brainpoolp256t1-aes128-v1-explicit",
            "dh-gm-modp1024-160-aes128-v1-explicit")) {
      Files.readAllLines(vectors.resolve(name + ".properties")).stream()
          .filter(line -> line.startsWith("ef_"))
          .forEach(line -> seeds.add(HexFormat.of().parseHex(line.split(" = ")[1])));
    }
    return seeds.build();
  }

  static Stream<byte[]> typedText() {
    return Stream.of(
            "P<UTOQUILLFEATHER<<ODALYS<WREN<<<<<<<<<<<<<<\nZX4K71M059UTO8703145F3509261<<<<<<<<<<<<<<06",
            "ZX4K71-M05|14 MAR/MÄR 1987|2035-09-26",
            "ZX4K71M05R38|14.03.1987|26/09/2035")
        .map(text -> text.getBytes(StandardCharsets.UTF_8));
  }

  static Stream<byte[]> protectedObjects() {
    return Stream.of(
            "99029000",
            "871101" + "00".repeat(16) + "99026282",
            "8508" + "00".repeat(8) + "99029000")
        .map(HexFormat.of()::parseHex);
  }

  @MethodSource("files")
  @FuzzTest(maxDuration = DURATION)
  void tlv(byte[] data) {
    if (data == null) {
      return;
    }
    try {
      Deque<Tlv> open = new ArrayDeque<>(List.of(Tlv.first(data)));
      assertTrue(Tlv.announcedSize(data, data.length) <= data.length);
      while (!open.isEmpty()) {
        Tlv object = open.pop();
        assertArrayEquals(
            object.value(), Tlv.only(0x53, TlvWriter.encode(0x53, object.value())).value());
        for (Tlv child = object.child(); child != null; child = child.next()) {
          assertTrue(child.offset() > object.offset() && child.length() < object.length());
          if (child.tag() == Tlv.INTEGER) {
            assertTrue(child.intValue() >= 0);
          } else if ((data[child.offset()] & 0x20) != 0) {
            open.push(child);
          }
        }
      }
    } catch (BadDataException e) {
      assertFalse(e.getMessage().isEmpty());
    }
  }

  @MethodSource("files")
  @FuzzTest(maxDuration = DURATION)
  void securityInfos(byte[] file) {
    if (file == null) {
      return;
    }
    try {
      assertTrue(
          CardSecurityParser.chipKeys(file, DomainParameters.standardized(13), 13).length
              <= CardSecurityParser.MAX_KEYS);
    } catch (BadDataException e) {
      assertFalse(e.getMessage().isEmpty());
    }
    try {
      DomainParameters group =
          CardAccess.parse(file).preferredSuite(PaceOptions.defaults()).domainParameters();
      assertTrue(group.id() >= 0 || group.name().matches("brainpoolP\\d+t1"), group.name());
    } catch (PaceException e) {
      assertNotNull(e.step());
    }
  }

  @MethodSource("typedText")
  @FuzzTest(maxDuration = DURATION)
  void mrz(byte[] utf8) {
    if (utf8 == null) {
      return;
    }
    String text = new String(utf8, StandardCharsets.UTF_8);
    String[] fields = text.split("\\|", -1);
    try {
      Password password =
          fields.length == 3 ? Password.mrz(fields[0], fields[1], fields[2]) : Password.mrz(text);
      assertEquals(1, password.reference());
    } catch (IllegalArgumentException e) {
      // A subclass, such as NumberFormatException, would be an accident that may quote the secret.
      assertEquals(IllegalArgumentException.class, e.getClass());
    }
  }

  /** The objects get a valid MAC, so that the search reaches decryption. */
  @MethodSource("protectedObjects")
  @FuzzTest(maxDuration = DURATION)
  void secureMessaging(byte[] objects) {
    if (objects == null) {
      return;
    }
    for (int cipher : new int[] {CipherSuite.TRIPLE_DES, CipherSuite.AES_256}) {
      CipherSuite suite = new CipherSuite(new BuiltInSymmetric(), cipher);
      SessionCipher keys = SessionCipher.consume(suite, new byte[1]);
      byte[] mac =
          keys.paddedMac(Bytes.concat(Bytes.leftPad(new byte[] {1}, suite.blockSize()), objects));
      SecureMessaging messaging = new SecureMessaging(keys, new byte[suite.blockSize()]);
      byte[] body = TlvWriter.append(objects, 0x8E, mac);
      try {
        Response response = messaging.open(body);
        assertTrue(response.data.length < objects.length);
      } catch (BadDataException e) {
        assertFalse(e.getMessage().isEmpty());
      }
      assertThrows(BadDataException.class, () -> messaging.open(body), "the counter has moved on");
    }
  }
}
