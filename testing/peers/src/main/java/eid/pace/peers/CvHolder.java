package eid.pace.peers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.util.HexFormat;
import org.bouncycastle.jce.interfaces.ECPublicKey;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.jce.spec.ECParameterSpec;

/**
 * A name with a key pair, which issues card-verifiable certificates of any shape, right or wrong.
 * It signs through Bouncy Castle's JCA provider.
 *
 * <pre>{@code
 * CvHolder root = CvHolder.ecdsa("UTCVCA00001", 3, "brainpoolP256r1");
 * byte[] certificate = root.certify(root).rights("C000000001").sign();
 * }</pre>
 */
public final class CvHolder {
  private static final Provider PROVIDER = new BouncyCastleProvider();
  private static final HexFormat HEX = HexFormat.of();
  private static final String BSI = "04007F0007";

  /** By the last arc of the algorithm's OID, from 1 on. */
  private static final String[] ECDSA_HASHES = {"SHA1", "SHA224", "SHA256", "SHA384", "SHA512"};

  private static final String[] RSA_NAMES = {
    "SHA1withRSA",
    "SHA256withRSA",
    "SHA1withRSAandMGF1",
    "SHA256withRSAandMGF1",
    "SHA512withRSA",
    "SHA512withRSAandMGF1"
  };

  private final String name;
  private final byte[] oid;
  private final String algorithm;
  private final KeyPair keys;

  private CvHolder(String name, String arcs, String algorithm, KeyPair keys) {
    this.name = name;
    this.oid = HEX.parseHex(BSI + "020202" + arcs);
    this.algorithm = algorithm;
    this.keys = keys;
  }

  /** Returns a holder with a new key. The arc, 1 to 5, is the last of the algorithm's OID. */
  public static CvHolder ecdsa(String name, int arc, String curve) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", PROVIDER);
    generator.initialize(new ECGenParameterSpec(curve));
    return new CvHolder(
        name, "020" + arc, ECDSA_HASHES[arc - 1] + "withPLAIN-ECDSA", generator.generateKeyPair());
  }

  /** Returns a holder with the least modulus that PSS with SHA-512 fits. The arc is 1 to 6. */
  public static CvHolder rsa(String name, int arc) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(1280);
    return new CvHolder(name, "010" + arc, RSA_NAMES[arc - 1], generator.generateKeyPair());
  }

  public PrivateKey privateKey() {
    return keys.getPrivate();
  }

  /** Starts a certificate for a terminal without rights, valid from 2026 to 2030. */
  public Draft certify(CvHolder subject) {
    return new Draft(subject);
  }

  private byte[] publicKey(boolean withCurve) {
    byte[] type = Tlv.encode(0x06, oid);
    if (keys.getPublic() instanceof RSAPublicKey rsa) {
      return Tlv.encode(
          0x7F49,
          type,
          Tlv.ofNumber(0x81, rsa.getModulus()),
          Tlv.ofNumber(0x82, rsa.getPublicExponent()));
    }
    ECPublicKey key = (ECPublicKey) keys.getPublic();
    byte[] point = Tlv.encode(0x86, key.getQ().getEncoded(false));
    ECParameterSpec group = key.getParameters();
    return withCurve
        ? Tlv.encode(
            0x7F49,
            type,
            Tlv.ofNumber(0x81, group.getCurve().getField().getCharacteristic()),
            Tlv.ofNumber(0x82, group.getCurve().getA().toBigInteger()),
            Tlv.ofNumber(0x83, group.getCurve().getB().toBigInteger()),
            Tlv.encode(0x84, group.getG().getEncoded(false)),
            Tlv.ofNumber(0x85, group.getN()),
            point,
            Tlv.ofNumber(0x87, group.getH()))
        : Tlv.encode(0x7F49, type, point);
  }

  /** A certificate that is not signed yet. */
  public final class Draft {
    private final CvHolder subject;
    private byte[] bits = new byte[5];
    private String first = "260101";
    private String last = "301231";
    private byte[] extensions = Apdu.NO_DATA;
    private boolean mayHaveCurve = true;

    private Draft(CvHolder subject) {
      this.subject = subject;
    }

    /** Sets the role and rights in hex. One byte makes it an inspection system's. */
    public Draft rights(String hex) {
      bits = HEX.parseHex(hex);
      return this;
    }

    /** Sets the first and last day, each as YYMMDD. */
    public Draft valid(String firstDay, String lastDay) {
      first = firstDay;
      last = lastDay;
      return this;
    }

    /** Leaves the curve out even of a CVCA's certificate. */
    public Draft withoutCurve() {
      mayHaveCurve = false;
      return this;
    }

    /** Adds an extension with one hash. The arc is 1 for a description, and 2 for a sector. */
    public Draft extension(int arc, byte[] hash) {
      byte[] type = Tlv.encode(0x06, HEX.parseHex(BSI + "030103"), new byte[] {(byte) arc});
      extensions = Tlv.join(extensions, Tlv.encode(0x73, type, Tlv.encode(0x80, hash)));
      return this;
    }

    /** Returns the whole data object 7F21. */
    public byte[] sign() throws GeneralSecurityException {
      byte[] type = HEX.parseHex(BSI + "030102" + (bits.length == 1 ? "01" : "02"));
      byte[] body =
          Tlv.encode(
              0x7F4E,
              Tlv.ofByte(0x5F29, 0),
              Tlv.encode(0x42, name.getBytes(ISO_8859_1)),
              subject.publicKey(mayHaveCurve && (bits[0] & 0xC0) == 0xC0),
              Tlv.encode(0x5F20, subject.name.getBytes(ISO_8859_1)),
              Tlv.encode(0x7F4C, Tlv.encode(0x06, type), Tlv.encode(0x53, bits)),
              Tlv.encode(0x5F25, HEX.parseHex(first.replaceAll("\\w", "0$0"))),
              Tlv.encode(0x5F24, HEX.parseHex(last.replaceAll("\\w", "0$0"))),
              extensions.length == 0 ? extensions : Tlv.encode(0x65, extensions));
      Signature signature = Signature.getInstance(algorithm, PROVIDER);
      signature.initSign(keys.getPrivate());
      signature.update(body);
      return Tlv.encode(0x7F21, body, Tlv.encode(0x5F37, signature.sign()));
    }
  }
}
