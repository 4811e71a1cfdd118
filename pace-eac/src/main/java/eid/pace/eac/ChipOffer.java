package eid.pace.eac;

import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.friend.Core;
import eid.pace.internal.handshake.ChipAuthenticationRun;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The Chip Authentication 2 that EF.CardAccess announces. The terminal must draw its key for it
 * before it may read the signed EF.CardSecurity, which then has to confirm it.
 */
final class ChipOffer {
  static final int VERSION = 2;

  private static final byte[] UNCOMPRESSED = {4};
  private static final int ECDH = 2;
  private static final int LAST_CIPHER = 4;

  final int cipher;
  final byte @Nullable [] keyId;
  final DomainParameters group;

  private ChipOffer(int cipher, byte @Nullable [] keyId, DomainParameters group) {
    this.cipher = cipher;
    this.keyId = keyId;
    this.group = group;
  }

  /**
   * The first that can be run. Keys for privileged terminals are wrapped in an entry of their own,
   * or on German cards up to 2011 come second.
   */
  static ChipOffer in(byte[] cardAccess) throws EacException {
    String problem = "it offers no Chip Authentication 2, so it has no eID application";
    try {
      Entries entries = new Entries(cardAccess);
      for (Tlv protocol : entries.under(Oids.CHIP_AUTHENTICATION, 2)) {
        byte[] oid = protocol.value();
        Tlv version = protocol.next(Tlv.INTEGER);
        int cipher = oid[oid.length - 1];
        if (version.intValue() == VERSION && cipher >= 1 && cipher <= LAST_CIPHER) {
          byte[] keyId = Entries.keyId(version.next());
          DomainParameters group = group(entries, Arrays.copyOf(oid, oid.length - 1), keyId);
          if (group != null && group.isEllipticCurve() == (oid[oid.length - 2] == ECDH)) {
            return new ChipOffer(cipher, keyId, group);
          }
          problem = "its Chip Authentication 2 is in a group that this library does not know";
        }
      }
    } catch (BadDataException e) {
      problem = "its EF.CardAccess is malformed: " + e.getMessage();
    }
    throw new EacException(Reason.UNSUPPORTED_CARD, "this card cannot be read: " + problem);
  }

  /** This offer among the signed ones, with the chip's key. */
  ChipAuthenticationOffer signedIn(SecurityInfos cardSecurity) throws BadDataException {
    for (ChipAuthenticationOffer signed : cardSecurity.chipAuthenticationOffers()) {
      if (signed.version() == VERSION
          && signed.cipher() == cipher
          && sameKey(keyId, signed.keyId())
          && group.equals(Core.get().identifyGroup(signed.algorithmIdentifier()))) {
        return signed;
      }
    }
    throw new BadDataException("it lacks the key or suite that EF.CardAccess announces");
  }

  /** A server's key as the card takes it. Some servers leave out the first byte of a point. */
  byte[] checked(byte[] publicKey) throws EacException {
    int width = group.generator().length;
    byte[] key = Bytes.withoutLeadingZeros(publicKey);
    if (group.isEllipticCurve()) {
      key = publicKey.length == width - 1 ? Bytes.concat(UNCOMPRESSED, publicKey) : publicKey;
    }
    if (key.length > width || key.length == 0 || !group.isWellFormed(Bytes.leftPad(key, width))) {
      throw new EacException(Reason.MALFORMED, "the server's key is not one of " + group.name());
    }
    return key;
  }

  /** Comp of TR-03110 part 3, A.2.2.3. An x-coordinate keeps its leading zeros. */
  byte[] compress(byte[] publicKey) {
    return Core.get().compress(group.isEllipticCurve(), publicKey);
  }

  /** The commands that hand a server's key to the chip, with at most so much data in each. */
  Command[] commands(byte[] publicKey, int room) {
    return ChipAuthenticationRun.commands(
        VERSION, cipher, group.isEllipticCurve(), keyId, publicKey, room);
  }

  private static @Nullable DomainParameters group(
      Entries entries, byte[] oid, byte @Nullable [] keyId) throws BadDataException {
    for (Tlv protocol : entries.under(oid, 0)) {
      Tlv parameters = protocol.next(Tlv.SEQUENCE);
      if (sameKey(keyId, Entries.keyId(parameters.next()))) {
        return Core.get().identifyGroup(parameters.encoded());
      }
    }
    return null;
  }

  /** A card with one key need not number it. */
  private static boolean sameKey(byte @Nullable [] one, byte @Nullable [] other) {
    return one == null || other == null || Arrays.equals(one, other);
  }
}
