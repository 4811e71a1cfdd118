package eid.pace.document.internal.session;

import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.Password;
import eid.pace.ReadListener;
import eid.pace.SecureChannel;
import eid.pace.SessionLostException;
import eid.pace.Step;
import eid.pace.internal.friend.Core;
import org.jspecify.annotations.Nullable;

/**
 * One tap of one chip, over as many channels as it takes. Many chips end the channel with every
 * refusal; this opens the next, a bounded number of times. For one thread.
 */
public final class CardSession implements AutoCloseable {
  /** Each file that is given up adds one, so that a long list of files cannot use them up. */
  static final int MAX_REOPENINGS = 10;

  /** What has to happen on each channel before the application's files are read. */
  interface Preparation {
    /** Returns the channel to go on with. */
    SecureChannel prepare(SecureChannel channel) throws PaceException;

    /** An answer has come under the channel's keys. */
    void answered();

    /** The channel has ended. Returns whether that may be the preparation's doing. */
    boolean explains(PaceException ending);
  }

  final ReadSizes sizes;

  /** Whether files are reached by SELECT, and not by their short ids. */
  boolean bySelect;

  /** Whether that way has led to a file of the application. */
  boolean wayWorks;

  private final @Nullable Opener opener;
  private final String suite;
  private @Nullable Preparation preparation;
  private SecureChannel channel;
  private boolean inApplication;
  private boolean leftMasterFile;
  private boolean prepared;
  private int reopeningsLeft = MAX_REOPENINGS;

  /** Why the channel is closed, or null while it is open. */
  private @Nullable PaceException ending;

  /** Takes over the first channel. Without an opener, its end is the session's end. */
  public CardSession(SecureChannel first, @Nullable Opener opener, ReadSizes sizes) {
    this.opener = opener;
    this.sizes = sizes;
    this.suite = String.valueOf(first.suite());
    this.channel = first;
    adopt(first);
  }

  /** Only the MRZ and the CAN count no tries. */
  static boolean mayReopen(Password password) {
    return password.reference() == 1 || password.reference() == 2;
  }

  /** A reader with a PIN pad runs PACE without naming the suite. */
  static boolean ranPace(SecureChannel channel) {
    return channel.suite() != null || channel.cardAccess() != null;
  }

  /**
   * Reads a whole file. Those of the master file should come first: many chips do not go back.
   *
   * @throws eid.pace.CardRefusedException if the chip refuses it, even by ending the channel; other
   *     files may still be read
   */
  public byte[] read(ChipFile file, @Nullable ReadListener listener) throws PaceException {
    return read(file, new PartialFile(), listener);
  }

  /** Selects the eMRTD application, unless that is done. */
  public void enterApplication() throws PaceException {
    applicationChannel();
  }

  /** Wipes the channel's keys. */
  @Override
  public void close() {
    channel.close();
  }

  byte[] read(ChipFile file, PartialFile content, @Nullable ReadListener listener)
      throws PaceException {
    return new FileTransfer(this, file, content, listener).run();
  }

  /** The latest channel, which may have ended. */
  SecureChannel channel() {
    return channel;
  }

  boolean canReopen() {
    return opener != null && reopeningsLeft > 0;
  }

  /** Runs it before the next command in the application, and then on each new channel. */
  void prepareWith(Preparation next) {
    preparation = next;
    prepared = false;
  }

  SecureChannel masterFileChannel() throws PaceException {
    SecureChannel open = openChannel();
    if (leftMasterFile) {
      try {
        open.selectMasterFile();
      } catch (PaceException e) {
        noteEnding(e);
        throw e;
      }
      leftMasterFile = false;
      inApplication = false;
    }
    return open;
  }

  SecureChannel applicationChannel() throws PaceException {
    boolean failedBefore = false;
    while (true) {
      openChannel();
      try {
        if (!inApplication) {
          channel.selectApplication(SecureChannel.emrtdApplicationId());
          inApplication = true;
          leftMasterFile = true;
        }
        if (preparation != null && !prepared) {
          channel = preparation.prepare(channel);
          prepared = true;
        }
        return channel;
      } catch (PaceException e) {
        if (!noteEnding(e)) {
          throw e;
        }
        if (!isExplained(e)) {
          if (failedBefore) {
            throw givenUp(e, "to select the application");
          }
          failedBefore = true;
        }
      }
    }
  }

  /** Makes a file current in the way that this chip takes. */
  void reach(SecureChannel open, ChipFile file, int offset) throws PaceException {
    if (bySelect) {
      Core.get().selectFile(open, file.id);
    } else if (offset > 0xFF) {
      // Beside a short id the offset has one byte, and SELECT may be what this chip refuses.
      open.readPiece(file.id, 0, ReadSizes.HEADER);
    }
  }

  void answered() {
    if (preparation != null && prepared) {
      preparation.answered();
    }
  }

  /**
   * Whether this failure has ended the channel. If not, the chip has refused under its keys.
   *
   * @throws LinkLostException if it is one, since no new channel helps then
   */
  boolean noteEnding(PaceException failure) throws LinkLostException {
    if (failure instanceof LinkLostException) {
      throw (LinkLostException) failure;
    }
    if (channel.isOpen()) {
      return false;
    }
    ending = failure;
    return true;
  }

  /**
   * A reader that cannot carry a long answer fails just as when the card slips. Until one has come,
   * a new channel with short reads is worth one command.
   *
   * @throws LinkLostException this one, if the reader is not in doubt
   */
  void retreatToShortReads(LinkLostException failure) throws LinkLostException {
    if (!canReopen() || !sizes.dropUnprovenExtendedLength()) {
      throw failure;
    }
    channel.close();
    ending = failure;
  }

  boolean isExplained(PaceException failure) {
    return preparation != null && preparation.explains(failure);
  }

  /** What to throw when a new channel has not helped. The session itself goes on. */
  PaceException givenUp(PaceException failure, String what) {
    int status = failure.statusWord();
    if (!canReopen()) {
      return failure;
    }
    reopeningsLeft++;
    boolean refusal = Status.concernsFile(status) || Status.concernsLength(status);
    return refusal ? Faults.refused(failure.step(), status, what) : failure;
  }

  private SecureChannel openChannel() throws PaceException {
    if (ending == null) {
      return channel;
    }
    if (opener == null || reopeningsLeft <= 0) {
      throw ending instanceof SessionLostException
          ? ending
          : Faults.sessionLost(ending.step(), ending.statusWord(), ending.getMessage());
    }
    // A handshake that fails is not tried again: some chips then delay every further one.
    int left = reopeningsLeft - 1;
    reopeningsLeft = 0;
    SecureChannel next;
    try {
      next = opener.open();
    } catch (PaceException e) {
      throw ending instanceof LinkLostException ? ending : e;
    }
    if (!suite.equals(String.valueOf(next.suite()))) {
      next.close();
      throw Faults.sessionLost(
          Step.SET_AT, PaceException.NO_STATUS, "the chip no longer offers " + suite);
    }
    reopeningsLeft = left;
    adopt(next);
    return next;
  }

  private void adopt(SecureChannel fresh) {
    channel = fresh;
    ending = null;
    prepared = false;
    // PACE runs in the master file. Every other way in starts with the application.
    inApplication = !ranPace(fresh);
    leftMasterFile |= inApplication;
    sizes.applyTo(fresh);
  }
}
