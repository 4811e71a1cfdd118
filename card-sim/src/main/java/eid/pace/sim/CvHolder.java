package eid.pace.sim;

import java.math.BigInteger;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A name with a fixed key, which holds and issues card-verifiable certificates (TR-03110-3, C). */
final class CvHolder {
  static final Domain CURVE = Domain.standard(13);

  final String name;

  /** Null for a key on the curve, which follows from the name. */
  private final @Nullable RsaKey rsa;

  CvHolder(String name, @Nullable RsaKey rsa) {
    this.name = name;
    this.rsa = rsa;
  }

  /** Returns a day as a certificate has it: YYMMDD, one digit in each byte. */
  static byte[] digits(LocalDate day) {
    if (day.getYear() < 2000 || day.getYear() > 2099) {
      throw new IllegalArgumentException("A card knows only the years 2000 to 2099, not " + day);
    }
    return Der.hex(day.format(DateTimeFormatter.ofPattern("uuMMdd")).replaceAll("\\d", "0$0"));
  }

  /** Returns the objects that follow the OID in 7F49, for a point with its curve. */
  static byte[] withCurve(byte[] point) {
    return Der.join(
        Der.object(0x81, Der.unsigned(CURVE.prime)),
        Der.object(0x82, Der.unsigned(CURVE.curve.coefficientA)),
        Der.object(0x83, Der.unsigned(CURVE.curve.coefficientB)),
        Der.object(0x84, CURVE.generator),
        Der.object(0x85, Der.unsigned(CURVE.order)),
        Der.object(0x86, point),
        Der.object(0x87, Der.bytes(1)));
  }

  /** Returns the contents of 7F49. Only a CVCA's key names its curve. */
  byte[] publicKey(boolean ofCvca) {
    if (rsa != null) {
      return Der.join(
          CvSignatures.RSA_WITH_SHA_256,
          Der.object(0x81, Der.unsigned(rsa.modulus)),
          Der.object(0x82, Der.unsigned(RsaKey.PUBLIC_EXPONENT)));
    }
    byte[] point = FixedKey.of(CURVE, name).publicKey;
    return Der.join(
        CvSignatures.ECDSA_WITH_SHA_256, ofCvca ? withCurve(point) : Der.object(0x86, point));
  }

  /** Returns the private key in PKCS #8. */
  byte[] privateKey() {
    if (rsa != null) {
      return rsa.privateKey.getEncoded();
    }
    byte[] brainpoolP256r1 = Der.oid(1, 3, 36, 3, 3, 2, 8, 1, 1, 7);
    byte[] scalar = CURVE.scalar(FixedKey.of(CURVE, name).privateKey);
    return Der.sequence(
        Der.integer(0),
        Der.sequence(Der.oid(1, 2, 840, 10045, 2, 1), brainpoolP256r1),
        Der.octets(Der.sequence(Der.integer(1), Der.octets(scalar))));
  }

  /** Returns a certificate. The fields are those from the CHAT on. */
  byte[] certify(CvHolder subject, boolean isCvca, byte[]... fields) {
    byte[] body =
        Der.object(
            0x7F4E,
            Der.object(0x5F29, Der.bytes(0)),
            Der.object(0x42, Der.ascii(name)),
            Der.object(0x7F49, subject.publicKey(isCvca)),
            Der.object(0x5F20, Der.ascii(subject.name)),
            Der.join(fields));
    return Der.object(0x7F21, body, Der.object(0x5F37, sign(body)));
  }

  /** Gives the same bytes each time: ECDSA's nonce is a hash of the key and the message. */
  byte[] sign(byte[] message) {
    if (rsa != null) {
      return rsa.sign(message);
    }
    BigInteger key = FixedKey.of(CURVE, name).privateKey;
    BigInteger nonce = FixedKey.scalar(CURVE, Der.join(key.toByteArray(), message));
    byte[] point = CURVE.publicKey(nonce);
    BigInteger x = new BigInteger(1, Arrays.copyOfRange(point, 1, 1 + point.length / 2));
    return Ecdsa.finish(Hashes.sha256(message), nonce, x, key, CURVE.order);
  }
}
