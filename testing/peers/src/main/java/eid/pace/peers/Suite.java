package eid.pace.peers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One way to run PACE, as one PACEInfo announces it.
 *
 * @param explicit whether EF.CardAccess spells the domain parameters out instead of naming an id
 */
public record Suite(
    Mapping mapping, Domain domain, Symmetric cipher, int version, boolean explicit) {

  /** Refuses a combination that the standard does not define. */
  public Suite {
    if (!exists(mapping, domain, cipher) || version < 1 || version > 2) {
      throw new IllegalArgumentException(
          "PACE version " + version + " has no " + mapping + " on " + domain + " with " + cipher);
    }
    if (domain.id() < 0 && !explicit) {
      throw new IllegalArgumentException(domain.title() + " has no id, so it must be explicit");
    }
  }

  /** Returns the suite in version 2, with standardized parameters. */
  public static Suite of(Mapping mapping, Domain domain, Symmetric cipher) {
    return new Suite(mapping, domain, cipher, 2, false);
  }

  /** Returns all 141 suites of version 2 on standardized parameters. */
  public static List<Suite> all() {
    List<Suite> suites = new ArrayList<>();
    for (Mapping mapping : Mapping.values()) {
      for (Domain domain : Domain.standardized()) {
        for (Symmetric cipher : Symmetric.values()) {
          if (exists(mapping, domain, cipher)) {
            suites.add(of(mapping, domain, cipher));
          }
        }
      }
    }
    return suites;
  }

  /** Returns the suite with the contents of this object identifier, in version 2. */
  static Suite withOid(byte[] oid, int parameterId) {
    int arc = oid[8];
    Mapping mapping = arc == 6 ? Mapping.CAM : arc > 2 ? Mapping.IM : Mapping.GM;
    return of(mapping, Domain.withId(parameterId), Symmetric.withOidArc(oid[9]));
  }

  private static boolean exists(Mapping mapping, Domain domain, Symmetric cipher) {
    if (mapping == Mapping.CAM) {
      return domain.isCurve() && cipher != Symmetric.DES3;
    }
    // The point encoding needs p = 3 mod 4.
    return mapping == Mapping.GM || domain != Domain.P224;
  }

  /** Returns the contents of the protocol's object identifier. */
  public byte[] oid() {
    int arc = mapping == Mapping.CAM ? 6 : (mapping == Mapping.IM ? 3 : 1) + (isCurve() ? 1 : 0);
    return new byte[] {4, 0, 0x7F, 0, 7, 2, 2, 4, (byte) arc, (byte) cipher.oidArc};
  }

  private boolean isCurve() {
    return domain.isCurve();
  }

  /** Returns a name such as {@code ecdh-gm-brainpoolp256r1-aes128}. */
  @Override
  public String toString() {
    return String.join(
            "-",
            isCurve() ? "ecdh" : "dh",
            mapping.name().toLowerCase(Locale.ROOT),
            domain.slug(),
            cipher.slug)
        + (version == 1 ? "-v1" : "")
        + (explicit ? "-explicit" : "");
  }
}
