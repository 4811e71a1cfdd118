package eid.pace.peers;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The standardized domain parameters, and one curve that a card can only spell out. */
public enum Domain {
  DH_1024_160(0, "DH-1024-160"),
  DH_2048_224(1, "DH-2048-224"),
  DH_2048_256(2, "DH-2048-256"),
  P192(8, "P-192"),
  BRAINPOOL_P192R1(9, "brainpoolP192r1"),
  P224(10, "P-224"),
  BRAINPOOL_P224R1(11, "brainpoolP224r1"),
  P256(12, "P-256"),
  BRAINPOOL_P256R1(13, "brainpoolP256r1"),
  BRAINPOOL_P320R1(14, "brainpoolP320r1"),
  P384(15, "P-384"),
  BRAINPOOL_P384R1(16, "brainpoolP384r1"),
  BRAINPOOL_P512R1(17, "brainpoolP512r1"),
  P521(18, "P-521"),
  BRAINPOOL_P256T1(-1, "brainpoolP256t1");

  private final int id;
  private final String title;

  Domain(int id, String title) {
    this.id = id;
    this.title = title;
  }

  /** Returns the 14 sets that have a parameter id. */
  public static List<Domain> standardized() {
    List<Domain> domains = new ArrayList<>(List.of(values()));
    domains.remove(BRAINPOOL_P256T1);
    return domains;
  }

  /** Returns the set with this parameter id. */
  public static Domain withId(int id) {
    for (Domain domain : values()) {
      if (domain.id == id) {
        return domain;
      }
    }
    throw new IllegalArgumentException("no domain parameters have the id " + id);
  }

  /** Returns the parameter id, or -1 if the standard gives none. */
  public int id() {
    return id;
  }

  /** Returns the usual name, such as {@code P-256}. */
  public String title() {
    return title;
  }

  /** Tells a curve from a subgroup of the integers modulo a prime. */
  public boolean isCurve() {
    return !title.startsWith("DH");
  }

  /** Returns the order of the generator. */
  public BigInteger order() {
    return Group.of(this).order();
  }

  /** Returns the name as it appears in a file name: {@code p256}, {@code modp2048-224}. */
  String slug() {
    return title.replace("DH-", "modp").replace("P-", "p").toLowerCase(Locale.ROOT);
  }
}
