package eid.pace;

import eid.pace.internal.file.Progress;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.symmetric.SecureMessaging;

/** Runs each call of a {@link SecureChannel} as one job, and names the step of its fault. */
final class ChannelJobs {
  static final int OBJECT = 0;
  static final int OBJECT_BY_SHORT_ID = 1;
  static final int RAW = 2;

  private ChannelJobs() {}

  static byte[] transmit(Conversation card, Command command) throws PaceException {
    synchronized (card.monitor()) {
      card.begin();
      try {
        return card.files.send(command).encode();
      } catch (CardFault fault) {
        throw Failures.of(Step.SECURE_MESSAGING, fault);
      } finally {
        card.end();
      }
    }
  }

  /** Selects the application or, for null, the master file. */
  static void select(Conversation card, byte[] applicationId) throws PaceException {
    boolean master = applicationId == null;
    synchronized (card.monitor()) {
      card.begin();
      try {
        int status =
            master ? card.files.selectMasterFile() : card.files.selectApplication(applicationId);
        if (status != Response.OK) {
          throw Failures.refused(
              Step.SELECT,
              status,
              master ? "to select the master file" : "to select the application");
        }
      } catch (CardFault fault) {
        throw Failures.of(Step.SELECT, fault);
      } finally {
        card.end();
      }
    }
  }

  static void selectFile(Conversation card, int fileId) throws PaceException {
    synchronized (card.monitor()) {
      card.begin();
      try {
        card.files.selectFile(fileId);
      } catch (CardFault fault) {
        throw Failures.of(Step.SELECT, fault);
      } finally {
        card.end();
      }
    }
  }

  static byte[] read(Conversation card, int how, int id, final ReadListener listener)
      throws PaceException {
    Progress progress =
        listener == null
            ? null
            : new Progress() {
              public void bytesRead(int soFar, int total) {
                listener.bytesRead(soFar, total);
              }
            };
    synchronized (card.monitor()) {
      card.begin();
      try {
        return how == OBJECT_BY_SHORT_ID
            ? card.files.readByShortId(id, progress)
            : card.files.read(id, how == RAW, progress);
      } catch (CardFault fault) {
        throw inRead(fault);
      } finally {
        card.end();
      }
    }
  }

  static byte[] readPiece(Conversation card, int fileId, int offset, int maxLength)
      throws PaceException {
    synchronized (card.monitor()) {
      card.begin();
      try {
        return card.files.readPiece(fileId, offset, maxLength);
      } catch (CardFault fault) {
        throw inRead(fault);
      } finally {
        card.end();
      }
    }
  }

  static SessionKeys exportKeys(Conversation card) throws PaceException {
    synchronized (card.monitor()) {
      card.begin();
      try {
        return copyOf(card.link.session.borrowKeys());
      } catch (CardFault fault) {
        throw Failures.of(Step.SECURE_MESSAGING, fault);
      } finally {
        card.link.session.returnKeys(false);
        card.end();
      }
    }
  }

  private static SessionKeys copyOf(SecureMessaging messaging) throws CardFault {
    if (messaging == null) {
      throw new CardFault(
          CardFault.SESSION_LOST, CardFault.NO_STATUS, "the host holds no keys for this channel");
    }
    return new SessionKeys(
        messaging.keys().suite().isAes(),
        messaging.keys().copyOfEncryptionKey(),
        messaging.keys().copyOfMacKey(),
        messaging.copyOfCounter());
  }

  private static PaceException inRead(CardFault fault) {
    return Failures.of(fault.wasSelecting() ? Step.SELECT : Step.READ_BINARY, fault);
  }
}
