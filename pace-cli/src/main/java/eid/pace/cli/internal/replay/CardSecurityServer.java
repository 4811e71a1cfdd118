package eid.pace.cli.internal.replay;

import static eid.pace.internal.iso7816.TlvWriter.append;
import static eid.pace.internal.iso7816.TlvWriter.encode;

import eid.pace.CardTransport;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Serves EF.CardSecurity under a file's session keys. Chip Authentication Mapping reads it, and no
 * recording has those commands.
 */
final class CardSecurityServer implements CardTransport {
  private static final byte READ_BINARY = (byte) 0xB0;
  private static final int PIECE = 223;
  private static final byte[] OK = {(byte) 0x90, 0x00};
  private static final byte[] SIGNED_DATA = HexFormat.of().parseHex("2A864886F70D010702");
  private static final byte[] SECURITY_OBJECT = HexFormat.of().parseHex("04007F0007030201");

  private final SessionCipher keys;
  private final byte[] cardSecurity;
  private long counter;

  CardSecurityServer(VectorFile file, SessionCipher keys) throws IOException {
    this.keys = keys;
    this.cardSecurity =
        file.has("ef_cardsecurity")
            ? file.bytes("ef_cardsecurity")
            : unsignedFileAround(file.bytes("cam_public_key_info"));
  }

  @Override
  public byte[] transmit(byte[] command) {
    counter += 2;
    byte[] ssc = ByteBuffer.allocate(16).putLong(8, counter).array();
    byte[] objects = Bytes.EMPTY;
    int offset = Command.parse(command).header & 0xFFFF;
    if (command[1] == READ_BINARY && offset < cardSecurity.length) {
      int end = Math.min(offset + PIECE, cardSecurity.length);
      byte[] cryptogram = keys.encrypt(ssc, Arrays.copyOfRange(cardSecurity, offset, end));
      objects = encode(0x87, Bytes.concat(new byte[] {1}, cryptogram));
    }
    objects = append(objects, 0x99, OK);
    return Bytes.concat(append(objects, 0x8E, keys.paddedMac(Bytes.concat(ssc, objects))), OK);
  }

  private static byte[] unsignedFileAround(byte[] keyInfo) {
    byte[] content = encode(Tlv.OCTET_STRING, encode(Tlv.SET, keyInfo));
    byte[] encapsulated = append(encode(Tlv.OID, SECURITY_OBJECT), 0xA0, content);
    byte[] versionAndDigests = append(encode(Tlv.INTEGER, new byte[] {3}), Tlv.SET, Bytes.EMPTY);
    byte[] signedData =
        append(append(versionAndDigests, Tlv.SEQUENCE, encapsulated), Tlv.SET, Bytes.EMPTY);
    return encode(
        Tlv.SEQUENCE, append(encode(Tlv.OID, SIGNED_DATA), 0xA0, encode(Tlv.SEQUENCE, signedData)));
  }
}
