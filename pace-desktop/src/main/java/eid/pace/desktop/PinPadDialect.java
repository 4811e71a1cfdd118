package eid.pace.desktop;

import eid.pace.PaceOptions;
import eid.pace.internal.friend.Core;
import eid.pace.internal.iso7816.BadDataException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One of the two ways to ask a reader for PACE: control codes, or APDUs of class FF. */
interface PinPadDialect {
  /** The bits of PC/SC's GetReaderPACECapabilities. */
  final class Capabilities {
    static final int EID = 0x20;
    static final int PACE = 0x40;
    static final int DESTROY = 0x80;

    private final int bits;

    Capabilities(int bits) {
      this.bits = bits;
    }

    boolean pace() {
      return (bits & (PACE | EID)) != 0;
    }

    boolean eid() {
      return (bits & EID) != 0;
    }

    boolean destroy() {
      return (bits & DESTROY) != 0;
    }
  }

  /** What the reader is to run. All but the reference may be empty. */
  final class Request {
    final int reference;

    /** Empty to have the password typed on the reader. */
    final byte[] password;

    final byte[] chat;
    final byte[] description;

    /** The encoded OID of the description's hash. Empty means SHA-256. */
    final byte[] descriptionHash;

    Request(int reference, byte[] password, PaceOptions options) {
      this.reference = reference;
      this.password = password;
      chat = Core.get().chatOf(options);
      description = Core.get().descriptionOf(options);
      descriptionHash = Core.get().descriptionHashOf(options);
    }
  }

  /** What the reader reports of a handshake. Whatever it has left out is null. */
  final class Outcome {
    /** 0 for success. */
    int result;

    /** The card's answer to MSE:Set AT, or 0. */
    int setAtStatus;

    byte @Nullable [] cardAccess;
    byte @Nullable [] idPicc;
    byte @Nullable [] currentCar;
    byte @Nullable [] previousCar;
  }

  Capabilities capabilities() throws IOException;

  /** Runs PACE, inside the reader's present session if there is one. */
  Outcome establish(Request request) throws IOException, BadDataException;

  /** Returns whether the reader has ended its session. */
  boolean destroy() throws IOException;

  boolean canChangePin();

  /** Has a new PIN typed and sent under this header. Returns the card's or the reader's answer. */
  byte[] changePin(int header) throws IOException;

  /** The fields that PC/SC's PIN_MODIFY and CCID's PIN modification structure have in common. */
  static ByteBuffer putNewPinEntry(ByteBuffer out) {
    return out.put((byte) 0x82) // ASCII digits, counted in bytes
        .put(new byte[4]) // no PIN block, length field or offsets: the digits are all the data
        .put((byte) 12) // the most digits
        .put((byte) 4) // the fewest
        .put((byte) 1) // typed twice, without the old PIN
        .put((byte) 2) // ended by the key that confirms
        .put((byte) 2) // prompts
        .put(new byte[] {0x07, 0x04}) // in German, which every such reader has
        .put(new byte[] {0, 1, 2}) // the prompts' numbers
        .put(new byte[3]); // T=1 prologue, which the driver fills in
  }
}
