package eid.pace.eac;

import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A set of rights for one type of terminal. Immutable.
 *
 * <p>The standard calls its encoding a Certificate Holder Authorization Template, or CHAT. Bits
 * that have no {@link Right} yet are kept, and count in every comparison.
 */
public final class Rights {
  static final int CHAT = 0x7F4C;
  private static final int BITS = 0x53;

  /** The top two bits hold the role, which is no right. */
  private static final int ROLE_BITS = 2;

  private final TerminalType type;
  private final long bits;

  private Rights(TerminalType type, long bits) {
    this.type = type;
    this.bits = bits;
  }

  /** No right at all. */
  public static Rights none(TerminalType type) {
    return new Rights(type, 0);
  }

  /**
   * These rights.
   *
   * @throws IllegalArgumentException if they belong to different types of terminal
   */
  public static Rights of(Right first, Right... more) {
    return none(first.type).with(first).with(more);
  }

  /** Parses a whole data object 7F4C. */
  public static Rights parse(byte[] chat) throws EacException {
    try {
      return from(Tlv.only(CHAT, chat));
    } catch (BadDataException e) {
      throw new EacException(Reason.MALFORMED, "this is no CHAT: " + e.getMessage());
    }
  }

  static Rights from(Tlv chat) throws BadDataException {
    byte[] value = chat.get(BITS).value();
    for (TerminalType type : TerminalType.values()) {
      if (chat.get(Tlv.OID).startsWith(Oids.with(Oids.TERMINAL_TYPE, type.arc), 0)) {
        if (value.length != type.length) {
          throw new BadDataException(
              "its rights have " + value.length + " bytes, and not " + type.length);
        }
        long bits = 0;
        for (byte next : value) {
          bits = (bits << 8) | (next & 0xFF);
        }
        return new Rights(type, bits & ((1L << (8 * type.length - ROLE_BITS)) - 1));
      }
    }
    throw new BadDataException("its type of terminal is unknown");
  }

  /** The role's two bits in a template that {@link #from} has accepted. */
  static int roleBits(Tlv chat) throws BadDataException {
    return (chat.get(BITS).value()[0] & 0xFF) >> (8 - ROLE_BITS);
  }

  public TerminalType type() {
    return type;
  }

  public boolean contains(Right right) {
    return right.type == type && (bits & (1L << right.bit)) != 0;
  }

  /** False for rights of another type. */
  public boolean containsAll(Rights other) {
    return other.type == type && (other.bits & ~bits) == 0;
  }

  /**
   * These rights and more.
   *
   * @throws IllegalArgumentException if one belongs to another type of terminal
   */
  public Rights with(Right... added) {
    return new Rights(type, bits | mask(added));
  }

  /**
   * These rights, less some.
   *
   * @throws IllegalArgumentException if one belongs to another type of terminal
   */
  public Rights without(Right... removed) {
    return new Rights(type, bits & ~mask(removed));
  }

  /** The rights that have a name, in the order of their bits. */
  public Set<Right> toSet() {
    Set<Right> set = EnumSet.noneOf(Right.class);
    for (Right right : Right.values()) {
      if (contains(right)) {
        set.add(right);
      }
    }
    return Collections.unmodifiableSet(set);
  }

  /** One English line for each right, for a consent screen. A right without a name gets one too. */
  public List<String> consentTexts() {
    List<String> lines = new ArrayList<>();
    long unnamed = bits;
    for (Right right : toSet()) {
      lines.add(right.consentText());
      unnamed &= ~mask(right);
    }
    for (; unnamed != 0; unnamed &= unnamed - 1) {
      lines.add("Use an unknown right (bit " + Long.numberOfTrailingZeros(unnamed) + ")");
    }
    return Collections.unmodifiableList(lines);
  }

  /** The whole data object 7F4C with the role of a terminal, as PACE sends it. */
  public byte[] encoded() {
    byte[] value = new byte[type.length];
    for (int i = 0; i < value.length; i++) {
      value[i] = (byte) (bits >>> (8 * (value.length - 1 - i)));
    }
    byte[] oid = TlvWriter.encode(Tlv.OID, Oids.with(Oids.TERMINAL_TYPE, type.arc));
    return TlvWriter.encode(CHAT, TlvWriter.append(oid, BITS, value));
  }

  Rights and(Rights other) {
    return new Rights(type, other.type == type ? bits & other.bits : 0);
  }

  Rights or(Rights other) {
    return new Rights(type, bits | other.bits);
  }

  /** Fails unless these rights, which {@code owner} has, include the wanted ones. */
  void require(Rights wanted, String owner) throws EacException {
    if (wanted.type != type) {
      throw new EacException(
          Reason.WRONG_RIGHTS, owner + " is for the type " + type + ", not " + wanted.type);
    }
    if (!containsAll(wanted)) {
      throw new EacException(
          Reason.WRONG_RIGHTS,
          owner + " lacks these rights: " + new Rights(type, wanted.bits & ~bits).consentTexts());
    }
  }

  private long mask(Right... rights) {
    long mask = 0;
    for (Right right : rights) {
      if (right.type != type) {
        throw new IllegalArgumentException(right + " is no right of the type " + type);
      }
      mask |= 1L << right.bit;
    }
    return mask;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rights
        && ((Rights) other).type == type
        && ((Rights) other).bits == bits;
  }

  @Override
  public int hashCode() {
    return 31 * type.arc + (int) (bits ^ (bits >>> 32));
  }

  @Override
  public String toString() {
    return type + " " + toSet();
  }
}
