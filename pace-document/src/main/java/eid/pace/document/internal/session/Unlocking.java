package eid.pace.document.internal.session;

import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.document.internal.lds.Zone;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls an {@link Unlocker} on each channel, and keeps a failure that no new channel can cure. */
final class Unlocking {
  private final Unlocker unlocker;
  private final byte[] dg1;
  private @Nullable PaceException failure;

  Unlocking(Unlocker unlocker, byte[] dg1) {
    this.unlocker = unlocker;
    this.dg1 = dg1;
  }

  void run(SecureChannel channel, byte[] compressedKey) throws PaceException {
    try {
      unlocker.unlock(channel, chipIds(channel.idPicc()), compressedKey);
    } catch (PaceException e) {
      if (!(e instanceof LinkLostException) && channel.isOpen()) {
        failure = e;
      }
      throw e;
    }
  }

  void throwIfFailed() throws PaceException {
    if (failure != null) {
      throw failure;
    }
  }

  /**
   * The document number identifies the chip after BAC (BSI TR-03110 part 1, 3.5), and some older
   * chips after PACE too.
   */
  private List<byte[]> chipIds(byte @Nullable [] fromPace) throws PaceException {
    List<byte[]> ids = new ArrayList<>();
    if (fromPace != null) {
      ids.add(fromPace);
    }
    try {
      ids.add(Zone.parse(dg1).numberWithCheckDigit().getBytes(StandardCharsets.ISO_8859_1));
    } catch (MalformedFileException e) {
      if (ids.isEmpty()) {
        throw Faults.malformed(Step.READ_BINARY, Status.OK, e.getMessage());
      }
    }
    return ids;
  }
}
