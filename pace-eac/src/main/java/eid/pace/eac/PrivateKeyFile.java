package eid.pace.eac;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.io.IOException;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.RSAPrivateKey;
import org.bouncycastle.asn1.sec.ECPrivateKey;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ECKeyParameters;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.util.PrivateKeyFactory;

/** Reads a private key. No message quotes the file, or a library's words about it. */
final class PrivateKeyFile {
  private static final int MAX_KEY_SIZE = 1 << 13;

  private PrivateKeyFile() {}

  static AsymmetricKeyParameter parse(byte[] file) throws BadDataException {
    if (new String(file, ISO_8859_1).contains("Proc-Type: 4,ENCRYPTED")) {
      throw encrypted();
    }
    for (byte[] object : SavedObjects.withTag(Tlv.SEQUENCE, file)) {
      Tlv first = Tlv.first(object).child();
      Tlv second = first == null ? null : first.next();
      if (first == null || second == null || object.length > MAX_KEY_SIZE) {
        continue;
      }
      if (first.tag() == Tlv.SEQUENCE && second.tag() == Tlv.OCTET_STRING) {
        throw encrypted();
      }
      // OpenSSL may write the curve ahead of the key. That has no OCTET STRING at this level.
      if (first.tag() == Tlv.INTEGER && (second.tag() == Tlv.INTEGER || hasOctets(second))) {
        return key(object, second.tag());
      }
    }
    throw new BadDataException("it is in none of the forms PKCS #8, PKCS #1 and SEC 1");
  }

  private static boolean hasOctets(Tlv second) throws BadDataException {
    Tlv third = second.next();
    return second.tag() == Tlv.OCTET_STRING || (third != null && third.tag() == Tlv.OCTET_STRING);
  }

  private static AsymmetricKeyParameter key(byte[] object, int secondTag) throws BadDataException {
    AsymmetricKeyParameter key;
    try {
      key = PrivateKeyFactory.createKey(asPkcs8(object, secondTag));
    } catch (IOException | RuntimeException e) {
      // Bouncy Castle reports a wrong structure with several unchecked exceptions.
      throw new BadDataException("it is damaged, or does not name its curve");
    }
    if (!(key instanceof ECKeyParameters || key instanceof RSAKeyParameters)) {
      throw new BadDataException("it is neither an RSA nor an EC key");
    }
    return key;
  }

  private static PrivateKeyInfo asPkcs8(byte[] object, int secondTag) throws IOException {
    if (secondTag == Tlv.INTEGER) {
      return new PrivateKeyInfo(
          new AlgorithmIdentifier(PKCSObjectIdentifiers.rsaEncryption, DERNull.INSTANCE),
          RSAPrivateKey.getInstance(object));
    }
    if (secondTag == Tlv.OCTET_STRING) {
      ECPrivateKey key = ECPrivateKey.getInstance(object);
      return new PrivateKeyInfo(
          new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, key.getParametersObject()),
          key);
    }
    return PrivateKeyInfo.getInstance(object);
  }

  private static BadDataException encrypted() {
    return new BadDataException("it is encrypted; decrypt it first, such as with openssl pkey");
  }
}
