package eid.pace.internal.securityinfo;

import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** One suite that a card offers (BSI TR-03110 part 3, A.1.1.1). */
public final class PaceInfo {
  public static final int NO_ID = -1;

  /** id-PACE, 0.4.0.127.0.7.2.2.4. One more arc names the mapping, and the next the cipher. */
  static final byte[] ID_PACE = {0x04, 0x00, 0x7F, 0x00, 0x07, 0x02, 0x02, 0x04};

  private static final int DH_GENERIC = 1;
  private static final int ECDH_GENERIC = 2;
  private static final int DH_INTEGRATED = 3;
  private static final int ECDH_INTEGRATED = 4;
  private static final int ECDH_CHIP_AUTHENTICATION = 6;

  public final int mapping;
  public final int cipher;
  public final int version;
  public final int parameterId;

  /** The AlgorithmIdentifier of the card's own parameters, or null. */
  private final Tlv explicitParameters;

  PaceInfo(int mapping, int cipher, int version, int parameterId, Tlv explicitParameters) {
    this.mapping = mapping;
    this.cipher = cipher;
    this.version = version;
    this.parameterId = parameterId;
    this.explicitParameters = explicitParameters;
  }

  /** Whether these two arcs name a protocol. Chip Authentication Mapping has no 3DES. */
  static boolean isDefined(int mapping, int cipher) {
    return mapping == ECDH_CHIP_AUTHENTICATION
        ? cipher >= 2 && cipher <= 4
        : mapping >= DH_GENERIC && mapping <= ECDH_INTEGRATED && cipher >= 1 && cipher <= 4;
  }

  public byte[] oid() {
    return Bytes.concat(ID_PACE, new byte[] {(byte) mapping, (byte) cipher});
  }

  public boolean isEllipticCurve() {
    return mapping != DH_GENERIC && mapping != DH_INTEGRATED;
  }

  public boolean isGeneric() {
    return mapping == DH_GENERIC || mapping == ECDH_GENERIC;
  }

  public boolean isIntegrated() {
    return mapping == DH_INTEGRATED || mapping == ECDH_INTEGRATED;
  }

  public boolean isChipAuthentication() {
    return mapping == ECDH_CHIP_AUTHENTICATION;
  }

  /**
   * The group of this suite, or null unless it is of the suite's kind and is known to us or among
   * {@code trusted}.
   */
  public DomainParameters group(DomainParameters[] trusted) {
    DomainParameters group = null;
    if (explicitParameters != null) {
      group = KnownGroups.identify(explicitParameters, trusted);
    } else if (DomainParameters.isStandardized(parameterId)) {
      group = DomainParameters.standardized(parameterId);
    }
    return group != null && group.isEllipticCurve() == isEllipticCurve() ? group : null;
  }
}
