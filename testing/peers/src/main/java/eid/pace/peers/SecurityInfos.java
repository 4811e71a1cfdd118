package eid.pace.peers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.util.encoders.Hex;

/** The contents of EF.CardAccess and EF.CardSecurity (TR-03110-3, A.1). */
final class SecurityInfos {
  private static final int SEQUENCE = 0x30;
  private static final int SET = 0x31;
  private static final int OID = 0x06;
  private static final int INTEGER = 0x02;
  private static final String PACE = "04007F0007020204";
  private static final String PK_ECDH = "04007F000702020102";
  private static final String STANDARDIZED_PARAMETERS = "04007F00070102";
  private static final String SECURITY_OBJECT = "04007F0007030201";
  private static final String SIGNED_DATA = "2A864886F70D010702";

  private SecurityInfos() {}

  static byte[] cardAccess(List<Suite> suites) {
    List<byte[]> infos = new ArrayList<>();
    for (Suite suite : suites) {
      byte[] protocol = Tlv.encode(OID, suite.oid());
      infos.add(Tlv.encode(SEQUENCE, protocol, Tlv.ofByte(INTEGER, suite.version()), id(suite)));
      if (suite.explicit()) {
        byte[] withoutCipher = Tlv.encode(OID, Arrays.copyOf(suite.oid(), 9));
        infos.add(Tlv.encode(SEQUENCE, withoutCipher, algorithm(suite)));
      }
    }
    return Tlv.encode(SET, infos.toArray(new byte[0][]));
  }

  /** The first PACEInfo with standardized parameters. */
  static Suite firstSuite(byte[] cardAccess) {
    for (Tlv info : Tlv.parse(Tlv.require(cardAccess, SET))) {
      List<Tlv> fields = Tlv.parse(info.value);
      byte[] oid = fields.get(0).value;
      if (fields.size() == 3
          && oid.length == 10
          && Arrays.equals(Arrays.copyOf(oid, 8), Hex.decode(PACE))) {
        Suite suite = Suite.withOid(oid, fields.get(2).value[0]);
        int version = fields.get(1).value[0];
        return new Suite(suite.mapping(), suite.domain(), suite.cipher(), version, false);
      }
    }
    throw new IllegalArgumentException("no PACEInfo with standardized parameters");
  }

  /** A ChipAuthenticationPublicKeyInfo whose key id is the suite's parameter id. */
  static byte[] publicKeyInfo(Suite suite, byte[] publicKey) {
    byte[] bits = Tlv.encode(0x03, new byte[1], publicKey);
    return Tlv.encode(
        SEQUENCE, oid(PK_ECDH), Tlv.encode(SEQUENCE, algorithm(suite), bits), id(suite));
  }

  /** A CMS SignedData around the infos that has no signer. */
  static byte[] cardSecurity(byte[] infos) {
    byte[] content = Tlv.encode(0xA0, Tlv.encode(0x04, Tlv.encode(SET, infos)));
    byte[] signedData =
        Tlv.encode(
            SEQUENCE,
            Tlv.ofByte(INTEGER, 3),
            Tlv.encode(SET),
            Tlv.encode(SEQUENCE, oid(SECURITY_OBJECT), content),
            Tlv.encode(SET));
    return Tlv.encode(SEQUENCE, oid(SIGNED_DATA), Tlv.encode(0xA0, signedData));
  }

  private static byte[] algorithm(Suite suite) {
    return suite.explicit()
        ? Group.of(suite.domain()).explicitParameters()
        : Tlv.encode(SEQUENCE, oid(STANDARDIZED_PARAMETERS), id(suite));
  }

  private static byte[] id(Suite suite) {
    return suite.explicit() ? Apdu.NO_DATA : Tlv.ofByte(INTEGER, suite.domain().id());
  }

  private static byte[] oid(String hex) {
    return Tlv.encode(OID, Hex.decode(hex));
  }
}
