package eid.pace.peers;

import static eid.pace.peers.Domain.BRAINPOOL_P256R1;
import static eid.pace.peers.Domain.BRAINPOOL_P256T1;
import static eid.pace.peers.Domain.DH_1024_160;
import static eid.pace.peers.Domain.DH_2048_256;
import static eid.pace.peers.Domain.P256;
import static eid.pace.peers.Domain.P521;
import static eid.pace.peers.Mapping.CAM;
import static eid.pace.peers.Mapping.GM;
import static eid.pace.peers.Mapping.IM;
import static eid.pace.peers.Symmetric.AES128;
import static eid.pace.peers.Symmetric.AES256;
import static eid.pace.peers.Symmetric.DES3;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.util.Pack;

/** Writes the project's test vectors. Each file is seeded by its name, so none moves another. */
public final class VectorGenerator {
  private static final String SUFFIX = ".properties";

  private final SortedMap<String, String> files = new TreeMap<>();

  private VectorGenerator() {}

  /** Replaces the vector files in the folder that the one argument names. */
  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("usage: VectorGenerator FOLDER");
      System.exit(2);
    }
    Map<String, String> vectors = generate();
    Path folder = Files.createDirectories(Path.of(args[0]));
    try (DirectoryStream<Path> old = Files.newDirectoryStream(folder, "{bac,dh,ecdh}-*" + SUFFIX)) {
      for (Path file : old) {
        Files.delete(file);
      }
    }
    for (Map.Entry<String, String> vector : vectors.entrySet()) {
      Files.writeString(folder.resolve(vector.getKey()), vector.getValue(), US_ASCII);
    }
    System.out.println("wrote " + vectors.size() + " vectors to " + folder);
  }

  /** The text of every file, by file name. */
  static SortedMap<String, String> generate() throws IOException {
    VectorGenerator generator = new VectorGenerator();
    for (Suite suite : Suite.all()) {
      generator.add(suite);
    }
    generator.addOlderForms();
    generator.addCurveEdges();
    generator.addOtherEdges();
    generator.addBac();
    return generator.files;
  }

  private void addOlderForms() throws IOException {
    add(new Suite(GM, BRAINPOOL_P256T1, AES128, 1, true));
    add(new Suite(GM, BRAINPOOL_P256R1, AES128, 1, true));
    add(new Suite(GM, P256, DES3, 1, true));
    add(new Suite(GM, DH_1024_160, AES128, 1, true));
    add(new Suite(GM, BRAINPOOL_P256R1, AES128, 1, false));
    add(new Suite(GM, BRAINPOOL_P256R1, AES128, 2, true));
  }

  private void addCurveEdges() throws IOException {
    for (Domain curve : List.of(BRAINPOOL_P256R1, P256)) {
      addEach(
          Suite.of(GM, curve, AES128),
          EdgeCase.ZERO_TERMINAL_X,
          EdgeCase.ZERO_TERMINAL_Y,
          EdgeCase.ZERO_CHIP_X,
          EdgeCase.ZERO_CHIP_Y,
          EdgeCase.ZERO_PRIVATE_KEYS,
          EdgeCase.ZERO_NONCE,
          EdgeCase.ZERO_SHARED_SECRET,
          EdgeCase.NONCE_ABOVE_ORDER,
          EdgeCase.Y_IS_G,
          EdgeCase.Y_IS_MINUS_G);
    }
    addEach(
        Suite.of(GM, P521, AES256),
        EdgeCase.ZERO_TERMINAL_X,
        EdgeCase.ZERO_CHIP_Y,
        EdgeCase.ZERO_SHARED_SECRET,
        EdgeCase.Y_IS_MINUS_G);
  }

  private void addOtherEdges() throws IOException {
    addEach(
        Suite.of(GM, DH_1024_160, AES128),
        EdgeCase.ZERO_TERMINAL_KEYS,
        EdgeCase.ZERO_CHIP_KEYS,
        EdgeCase.ZERO_SHARED_SECRET,
        EdgeCase.NONCE_ABOVE_ORDER,
        EdgeCase.Y_IS_G,
        EdgeCase.Y_IS_MINUS_G);
    addEach(Suite.of(GM, DH_2048_256, DES3), EdgeCase.ZERO_SHARED_SECRET);
    addEach(
        Suite.of(GM, BRAINPOOL_P256R1, AES128),
        EdgeCase.CHAT,
        EdgeCase.SHORT_DOCUMENT_NUMBER,
        EdgeCase.LONG_DOCUMENT_NUMBER);
    addEach(Suite.of(GM, BRAINPOOL_P256R1, DES3), EdgeCase.NONCE_ONE_BLOCK);
    addEach(Suite.of(GM, BRAINPOOL_P256R1, AES256), EdgeCase.NONCE_ONE_BLOCK);
    addEach(Suite.of(IM, BRAINPOOL_P256R1, AES128), EdgeCase.ZERO_NONCE, EdgeCase.ZERO_PRF);
    addEach(Suite.of(CAM, BRAINPOOL_P256R1, AES128), EdgeCase.ZERO_CAM_DATA);
  }

  private void addBac() throws IOException {
    Random random = seededBy("bac-3des");
    BacVector plain = new BacVector(password(1, random), random);
    files.put("bac-3des" + SUFFIX, plain.text("Basic Access Control."));

    BacVector carry = new BacVector(password(1, random), random);
    Arrays.fill(carry.terminalChallenge, 4, 7, (byte) 0xFF);
    carry.terminalChallenge[7] = (byte) 0xFD;
    files.put(
        "bac-3des-counter-carry" + SUFFIX,
        carry.text("Basic Access Control. The counter carries through its four low bytes."));
  }

  private void add(Suite suite) throws IOException {
    PaceVector vector = vector(suite, suite.toString());
    if (suite.mapping() == IM && vector.group instanceof CurveGroup curve) {
      // Two of the four ciphers take each branch, so that every curve has both.
      boolean first = (suite.cipher().oidArc + suite.domain().id()) % 2 == 0;
      while (curve.takesFirstBranch(vector.pseudoRandomElement()) != first) {
        vector.random.nextBytes(vector.terminal.nonce);
      }
      vector.description.add(
          "The point encoding takes its " + (first ? "first" : "second") + " branch.");
    }
    files.put(suite + SUFFIX, vector.text());
  }

  private void addEach(Suite suite, EdgeCase... edges) throws IOException {
    for (EdgeCase edge : edges) {
      String name = suite + "-" + edge.slug();
      PaceVector vector = vector(suite, name);
      edge.force(vector);
      files.put(name + SUFFIX, vector.text());
    }
  }

  private static PaceVector vector(Suite suite, String name) {
    Random random = seededBy(name);
    return new PaceVector(suite, password(1 + random.nextInt(4), random), random);
  }

  private static Random seededBy(String name) {
    byte[] hash = Symmetric.hash(new SHA256Digest(), name.getBytes(US_ASCII));
    return new Random(Pack.bigEndianToLong(hash, 0));
  }

  private static Credential password(int reference, Random random) {
    if (reference == Credential.MRZ.reference()) {
      return Credential.mrz("X" + digits(8, random), date(random), date(random));
    }
    int length = reference == Credential.PUK.reference() ? 10 : 6;
    return new Credential(reference, digits(length, random));
  }

  private static String date(Random random) {
    return digits(2, random) + "0" + (1 + random.nextInt(9)) + (10 + random.nextInt(19));
  }

  private static String digits(int count, Random random) {
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < count; i++) {
      digits.append(random.nextInt(10));
    }
    return digits.toString();
  }
}
