package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The credentials of a terminal under the simulator's test CVCA, the authority that its cards trust
 * in Terminal Authentication. Immutable, and the same in every process.
 *
 * <p>The chain is the CVCA's root, a link to its second key, an official Document Verifier and the
 * terminal. Every private key is in this jar, so <b>they open simulated cards only</b>.
 */
public final class TestTerminal {
  static final LocalDate FIRST_DAY = LocalDate.of(2020, 1, 1);

  private static final LocalDate LAST_DAY = LocalDate.of(2099, 12, 31);
  private static final int CVCA = 3;
  private static final int DOMESTIC_VERIFIER = 2;
  private static final int TERMINAL = 0;

  /** Everything but the role's two bits, and those that TR-03110-4 reserves. */
  private static final long EID_RIGHTS = 0x3F_7FFF_FFFFL;

  private static final long PASSPORT_RIGHTS = 0x03;

  private final int type;
  private final long rights;
  private final LocalDate firstDay;
  private final LocalDate lastDay;
  private final boolean rsa;

  private TestTerminal(int type, long rights, LocalDate firstDay, LocalDate lastDay, boolean rsa) {
    this.type = type;
    this.rights = rights;
    this.firstDay = firstDay;
    this.lastDay = lastDay;
    this.rsa = rsa;
  }

  /** Returns a terminal with every right to {@link Profile#EID_CARD}, valid from 2020 to 2099. */
  public static TestTerminal forEid() {
    return new TestTerminal(
        Options.AUTHENTICATION_TERMINAL, EID_RIGHTS, FIRST_DAY, LAST_DAY, false);
  }

  /** Returns an inspection system that may read DG3 and DG4 of {@link Profile#PASSPORT_EAC}. */
  public static TestTerminal forPassports() {
    return new TestTerminal(Options.INSPECTION_SYSTEM, PASSPORT_RIGHTS, FIRST_DAY, LAST_DAY, false);
  }

  /**
   * Returns this terminal with other rights. Bit 0 is the lowest bit of the CHAT's last byte.
   *
   * @throws IllegalArgumentException if a bit is no right of this type of terminal
   */
  public TestTerminal withRights(long bits) {
    if ((bits & ~allRights()) != 0) {
      throw new IllegalArgumentException(
          String.format("The rights of this type of terminal are the bits %X", allRights()));
    }
    return new TestTerminal(type, bits, firstDay, lastDay, rsa);
  }

  /**
   * Returns this terminal with another first and last day. A card that accepts it moves its own
   * date to the first.
   *
   * @throws IllegalArgumentException if one is outside the years 2000 to 2099
   */
  public TestTerminal withValidity(LocalDate first, LocalDate last) {
    CvHolder.digits(first);
    CvHolder.digits(last);
    return new TestTerminal(type, rights, first, last, rsa);
  }

  /** Returns this terminal with RSA for ECDSA, behind a link to the CVCA's third key. */
  public TestTerminal withRsa() {
    return new TestTerminal(type, rights, firstDay, lastDay, true);
  }

  /** Returns the card-verifiable certificates, from the root to the terminal's. */
  public List<byte[]> certificates() {
    List<byte[]> chain = new ArrayList<>();
    CvHolder issuer = cvca(type, 1);
    for (int number = 1; number <= (rsa ? 3 : 2); number++) {
      CvHolder subject = cvca(type, number);
      chain.add(issuer.certify(subject, true, terms(CVCA, allRights(), FIRST_DAY, LAST_DAY)));
      issuer = subject;
    }
    CvHolder verifier = holder("DV", "verifier");
    chain.add(
        issuer.certify(
            verifier, false, terms(DOMESTIC_VERIFIER, allRights(), FIRST_DAY, LAST_DAY)));
    chain.add(
        verifier.certify(
            terminal(), false, terms(TERMINAL, rights, firstDay, lastDay), extensions()));
    return chain;
  }

  /** Returns the terminal's private key in PKCS #8. */
  public byte[] privateKey() {
    return terminal().privateKey();
  }

  /** Returns the description that an eID terminal's certificate names. */
  public byte[] description() {
    return Der.sequence(
        Der.bsiOid(3, 1, 3, 1, 1),
        Der.object(0xA1, Der.utf8("Test CVCA for specimens only")),
        Der.object(0xA3, Der.utf8("Specimen Shop")),
        Der.object(0xA4, Der.printable("https://shop.invalid")),
        Der.object(0xA5, Der.utf8("This terminal reads simulated cards, and keeps nothing.")));
  }

  /** Returns the sector key that an eID terminal's certificate names, as a data object 7F49. */
  public byte[] sectorKey() {
    byte[] point = FixedKey.of(CvHolder.CURVE, "sector").publicKey;
    return Der.object(0x7F49, EidFiles.IDENTIFICATION, CvHolder.withCurve(point));
  }

  /**
   * Returns the credentials as files, by name: {@code chain.cvcert} and {@code terminal.pkcs8}, and
   * for an eID terminal also {@code description.der} and {@code sector.der}.
   */
  public Map<String, byte[]> files() {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put("chain.cvcert", Der.join(certificates().toArray(new byte[0][])));
    files.put("terminal.pkcs8", privateKey());
    if (isForEid()) {
      files.put("description.der", description());
      files.put("sector.der", sectorKey());
    }
    return files;
  }

  /** Writes the {@link #files} into a folder, which is made if it is missing. */
  public void writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, byte[]> file : files().entrySet()) {
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
  }

  /** Returns the CVCA with its first, second or third key. */
  static CvHolder cvca(int type, int number) {
    String name = (type == Options.INSPECTION_SYSTEM ? "UTCVCAPAS0000" : "UTCVCASIM0000") + number;
    return new CvHolder(name, number == 3 ? RsaKey.named("cvca") : null);
  }

  CvHolder terminal() {
    return holder("TERM", "terminal");
  }

  private CvHolder holder(String kind, String rsaKey) {
    String name = "UT" + kind + (isForEid() ? "SIM" : "PAS") + (rsa ? "00002" : "00001");
    return new CvHolder(name, rsa ? RsaKey.named(rsaKey) : null);
  }

  private boolean isForEid() {
    return type == Options.AUTHENTICATION_TERMINAL;
  }

  private long allRights() {
    return isForEid() ? EID_RIGHTS : PASSPORT_RIGHTS;
  }

  private byte[] terms(long role, long bits, LocalDate first, LocalDate last) {
    int length = isForEid() ? 5 : 1;
    byte[] value = Der.unsigned(BigInteger.valueOf(role << (8 * length - 2) | bits), length);
    return Der.join(
        Der.object(0x7F4C, Der.bsiOid(3, 1, 2, type), Der.object(0x53, value)),
        Der.object(0x5F25, CvHolder.digits(first)),
        Der.object(0x5F24, CvHolder.digits(last)));
  }

  private byte[] extensions() {
    return isForEid()
        ? Der.object(0x65, extension(1, description()), extension(2, sectorKey()))
        : Der.bytes();
  }

  private static byte[] extension(int arc, byte[] named) {
    return Der.object(0x73, Der.bsiOid(3, 1, 3, arc), Der.object(0x80, Hashes.sha256(named)));
  }
}
