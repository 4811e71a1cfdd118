package eid.pace.document.internal.session;

import eid.pace.CardRefusedException;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.ReadListener;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.internal.iso7816.BadDataException;
import org.jspecify.annotations.Nullable;

/** Gets the rest of one file, and changes its approach each time the chip ends the channel. */
final class FileTransfer {
  private final CardSession session;
  private final ChipFile file;
  private final PartialFile content;
  private final @Nullable ReadListener listener;

  /** The most that the last read asked for. */
  private int wanted;

  /** Where the channel last ended for no reason that we could act on. */
  private int repeatedAt = -1;

  private boolean triedOtherWay;
  private boolean triedAtOnce;

  /** A file without a header shows its end only by refusing a single byte. */
  private boolean byteByByte;

  FileTransfer(
      CardSession session, ChipFile file, PartialFile content, @Nullable ReadListener listener) {
    this.session = session;
    this.file = file;
    this.content = content;
    this.listener = listener;
  }

  byte[] run() throws PaceException {
    try {
      while (!content.isWhole()) {
        attempt(file.inMasterFile ? session.masterFileChannel() : session.applicationChannel());
      }
      return content.bytes();
    } catch (BadDataException e) {
      throw Faults.malformed(Step.READ_BINARY, PaceException.NO_STATUS, e.getMessage());
    } finally {
      if (triedOtherWay && content.count() == 0) {
        session.bySelect = !session.bySelect;
      }
    }
  }

  private void attempt(SecureChannel channel) throws PaceException, BadDataException {
    try {
      if (file.isDataObject || triedAtOnce) {
        readPieces(channel);
      } else {
        readAtOnce(channel);
      }
    } catch (LinkLostException e) {
      if (content.count() > 0) {
        throw e;
      }
      session.retreatToShortReads(e);
    } catch (PaceException e) {
      if (!session.noteEnding(e)) {
        if (e instanceof CardRefusedException) {
          session.answered();
        }
        throw e;
      }
      if (!session.isExplained(e) && !(session.canReopen() && adapt(e.statusWord()))) {
        throw session.givenUp(e, "to read at offset " + content.count());
      }
    }
  }

  /** The channel sees the status that marks the end, which saves a read that may be refused. */
  private void readAtOnce(SecureChannel channel) throws PaceException, BadDataException {
    triedAtOnce = true;
    content.append(channel.readRawFile(file.id, listener), false);
    content.end(false);
  }

  private void readPieces(SecureChannel channel) throws PaceException, BadDataException {
    wanted = ReadSizes.HEADER;
    session.reach(channel, file, content.count());
    while (!content.isWhole()) {
      wanted = nextLength();
      byte[] piece = channel.readPiece(file.id, content.count(), wanted);
      session.answered();
      if (piece.length == 0) {
        content.end(file.isDataObject);
      } else {
        session.wayWorks |= !file.inMasterFile;
        session.sizes.noteServed(piece.length);
        content.append(piece, file.isDataObject);
      }
      if (listener != null) {
        listener.bytesRead(content.isWhole() ? content.total() : content.count(), content.total());
      }
    }
  }

  private int nextLength() {
    if (!file.isDataObject) {
      return byteByByte ? 1 : Integer.MAX_VALUE;
    }
    return content.total() == PartialFile.UNKNOWN
        ? session.sizes.blindly(content.count())
        : content.total() - content.count();
  }

  /** Returns whether another channel is worth its handshake. */
  private boolean adapt(int status) throws BadDataException {
    if (wanted == 0) {
      // It is not known how far the read at once had come.
      return status != Status.NOT_FOUND && status != Status.LOCKED;
    }
    if (!file.isDataObject && Status.meansPastTheEnd(status)) {
      if (byteByByte) {
        content.end(false);
      }
      byteByByte = true;
      return true;
    }
    boolean blind = file.isDataObject && content.total() == PartialFile.UNKNOWN;
    if (session.sizes.shrink(status, wanted, blind)) {
      return true;
    }
    if (Status.concernsFile(status) && content.count() == 0) {
      return status != Status.LOCKED && tryOtherWay();
    }
    boolean again = repeatedAt == content.count();
    repeatedAt = content.count();
    return !again;
  }

  private boolean tryOtherWay() {
    if (triedOtherWay || (session.wayWorks && !file.inMasterFile)) {
      return false;
    }
    triedOtherWay = true;
    session.bySelect = !session.bySelect;
    return true;
  }
}
