package eid.pace;

import eid.pace.internal.securityinfo.PaceInfo;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.provider.DomainParameters;

/** One way to run PACE that a card offers: a mapping, a cipher and a group. Immutable. */
public final class Suite {
  final PaceInfo info;
  private final DomainParameters group;

  Suite(PaceInfo info, DomainParameters group) {
    this.info = info;
    this.group = group;
  }

  /** The protocol's object identifier, such as {@code 0.4.0.127.0.7.2.2.4.2.2}. */
  public String oid() {
    return "0.4.0.127.0.7.2.2.4." + info.mapping + "." + info.cipher;
  }

  /** The protocol's short name, such as {@code ECDH-GM-AES128} or {@code DH-IM-3DES}. */
  public String protocol() {
    return (isEllipticCurve() ? "ECDH-" : "DH-")
        + (isGenericMapping() ? "GM-" : isIntegratedMapping() ? "IM-" : "CAM-")
        + (isAes() ? "AES" + keyBits() : "3DES");
  }

  /** The PACE version: 2, or 1 on early test cards. */
  public int version() {
    return info.version;
  }

  /** The id that the card gives the group, or -1 if it gives none. */
  public int parameterId() {
    return info.parameterId;
  }

  /** The group, or null if it is one that the terminal does not know. */
  public DomainParameters domainParameters() {
    return group;
  }

  /** True for ECDH, false for DH. */
  public boolean isEllipticCurve() {
    return info.isEllipticCurve();
  }

  public boolean isGenericMapping() {
    return info.isGeneric();
  }

  public boolean isIntegratedMapping() {
    return info.isIntegrated();
  }

  public boolean isChipAuthenticationMapping() {
    return info.isChipAuthentication();
  }

  /** True for AES with CMAC, false for 3DES with the retail MAC. */
  public boolean isAes() {
    return info.cipher != CipherSuite.TRIPLE_DES;
  }

  /** 112 for 3DES; 128, 192 or 256 for AES. */
  public int keyBits() {
    return isAes() ? 8 * CipherSuite.keyLength(info.cipher) : 112;
  }

  /** For people, such as {@code ECDH-GM-AES128 on brainpoolP256r1}. */
  public String toString() {
    return protocol()
        + (version() == 2 ? "" : " version " + version())
        + " on "
        + (group != null
            ? group.name()
            : parameterId() < 0 ? "an unknown group" : "unknown group " + parameterId());
  }
}
