package eid.pace.document;

import static eid.pace.document.Outcomes.assertMentions;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.document.internal.pki.Hash;
import eid.pace.document.internal.pki.SignatureScheme;
import eid.pace.document.internal.pki.VerificationKey;
import eid.pace.document.internal.trust.Candidates;
import eid.pace.document.internal.trust.Census;
import eid.pace.document.internal.trust.Sources;
import eid.pace.internal.iso7816.BadDataException;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sources as large as the PKD's load, and larger ones are refused, all in a heap of 64 MB. */
class TrustLimitsTest {
  @TempDir private Path folder;

  @Test
  void inASmallHeap() throws Exception {
    Path signer = Files.write(folder.resolve("signer"), longSigner());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeap.class.getName(),
                signer.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), output);
    for (String line :
        List.of(
            "pkd: 30000 entries, 0 refused, over 75 MB",
            "huge file: .* is over the limit of 128 MB",
            "endless line: .* is over the limit of 128 MB",
            "many objects: .* is past the limit of 100000 objects in all",
            "long value: .*over the limit of 4 MB.*",
            "long object: .*over the limit of 4 MB.*",
            "long signature: false",
            "deep: .*nested deeper than the limit of 24.*",
            "many values: .*more values than the limit of 400000.*")) {
      assertEquals(
          1, output.lines().filter(it -> it.matches(line)).count(), line + " in\n" + output);
    }
  }

  @Test
  void aFileWithTooManySignersIsRefusedBeforeAnyIsParsed() throws IOException {
    Path file = folder.resolve("signers.ldif");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      out.write(Formats.ldif("userCertificate;binary", Party.SIGNER.certificate()));
      for (int i = 0; i < Candidates.MAX_OBJECTS; i++) {
        out.write(
            ("userCertificate;binary:: MI" + "A".repeat(200) + i + "\ndn:\n").getBytes(UTF_8));
      }
    }
    TrustStore.Builder builder = TrustStore.builder();
    assertMentions(
        "limit of 100000", assertThrows(IOException.class, () -> builder.add(file.toFile())));
    assertEquals(0, builder.build().entries().size());
  }

  @Test
  void repeatedObjectsCountOnce() throws IOException {
    String entry = "userCertificate;binary:: MI" + "A".repeat(202) + "\ndn:\n";
    byte[] text = entry.repeat(Candidates.MAX_OBJECTS + 1).getBytes(US_ASCII);
    assertFalse(Census.findsTooMany(new ByteArrayInputStream(text)));
  }

  @Test
  void foldersMayNotNestWithoutEnd() throws IOException {
    Path deepest = Files.createDirectories(folder.resolve("1/2/3/4/5/6/7/8"));
    Files.write(deepest.resolve("csca"), Party.CSCA.certificate());
    assertMentions(
        "limit of 8 folders", TrustStore.builder().add(folder.toFile()).build().refused());
    assertEquals(
        1, TrustStore.builder().add(folder.resolve("1").toFile()).build().authorityCount());
  }

  /** As long as the PKD's average: 75 MB for 30,000 entries. */
  private static byte[] longSigner() {
    Party authority =
        Party.authority("C=UT,O=" + "Ministry ".repeat(120) + ",CN=CSCA")
            .keys(Party.RSA, "SHA256withRSA")
            .selfSigned();
    return Party.signer().keys(Party.RSA, "SHA256withRSA").issuedBy(authority).certificate();
  }

  /** Runs in a JVM of its own, and prints what came of each source. */
  static final class SmallHeap {
    private static long streamed;

    public static void main(String[] arguments) throws Exception {
      byte[] signer = Files.readAllBytes(Path.of(arguments[0]));
      Random random = new Random(1);
      TrustStore pkd =
          TrustStore.builder().add("pkd", stream(30_000, i -> entry(signer, random))).build();
      System.out.println(
          "pkd: "
              + pkd.entries().size()
              + " entries, "
              + pkd.refused().size()
              + " refused, "
              + (streamed > 75 << 20 ? "over 75 MB" : streamed));
      pkd = null;

      File huge = new File(arguments[0] + ".huge");
      try (RandomAccessFile sparse = new RandomAccessFile(huge, "rw")) {
        sparse.setLength(Sources.MAX_SIZE + 1);
      }
      try {
        TrustStore.builder().add(huge);
      } catch (IOException e) {
        System.out.println("huge file: " + e.getMessage());
      }

      byte[] letters = "M".repeat(1 << 16).getBytes(US_ASCII);
      load("endless line", stream(Integer.MAX_VALUE, i -> letters));
      byte[] damaged = "userCertificate;binary:: *\n".getBytes(US_ASCII);
      load("many objects", stream(Candidates.MAX_OBJECTS + 1, i -> damaged));
      byte[] attribute = "userCertificate;binary:: ".getBytes(US_ASCII);
      load("long value", stream(200, i -> i == 0 ? attribute : letters));
      byte[] header = {0x30, (byte) 0x84, 0x7F, -1, -1, -1};
      load("long object", stream(Integer.MAX_VALUE, i -> i == 0 ? header : letters));
      load("deep", stream(100_000, i -> new byte[] {0x30, (byte) 0x80}));
      int size = 4_000_000;
      ByteBuffer values = ByteBuffer.allocate(6 + size).putShort((short) 0x3084).putInt(size);
      values.put(new byte[] {6, 2, 42, 1});
      while (values.hasRemaining()) {
        values.putShort((short) 0x3000);
      }
      load("many values", new ByteArrayInputStream(values.array()));
      System.out.println("long signature: " + verifiesMillionsOfIntegers());
    }

    private static boolean verifiesMillionsOfIntegers() throws BadDataException {
      int size = 7_500_000;
      ByteBuffer signature = ByteBuffer.allocate(6 + size).putShort((short) 0x3084).putInt(size);
      while (signature.hasRemaining()) {
        signature.putShort((short) 0x0201).put((byte) 100);
      }
      var curve = X9ObjectIdentifiers.prime256v1;
      var key =
          new SubjectPublicKeyInfo(
              new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, curve),
              ECNamedCurveTable.getByOID(curve).getG().getEncoded(false));
      return SignatureScheme.ecdsa(Hash.SHA256, false)
          .verifies(VerificationKey.of(key), new byte[8], signature.array());
    }

    /** What differs between real signers does not compress: a key and a signature. */
    private static byte[] entry(byte[] signer, Random random) {
      byte[] different = signer.clone();
      byte[] noise = new byte[256];
      random.nextBytes(noise);
      System.arraycopy(noise, 0, different, different.length - noise.length, noise.length);
      int modulus = new String(signer, ISO_8859_1).indexOf("\u0002\u0082\u0001\u0001\u0000") + 6;
      random.nextBytes(noise);
      System.arraycopy(noise, 0, different, modulus, noise.length - 2);
      return Formats.ldif("userCertificate;binary", different);
    }

    private static void load(String name, InputStream source) {
      try {
        System.out.println(name + ": " + TrustStore.builder().add(name, source).build().refused());
      } catch (IOException e) {
        System.out.println(name + ": " + e.getMessage());
      }
    }

    private static InputStream stream(int parts, IntFunction<byte[]> part) {
      return new SequenceInputStream(
          new Enumeration<InputStream>() {
            private int next;

            @Override
            public boolean hasMoreElements() {
              return next < parts;
            }

            @Override
            public InputStream nextElement() {
              byte[] bytes = part.apply(next++);
              streamed += bytes.length;
              return new ByteArrayInputStream(bytes);
            }
          });
    }
  }
}
