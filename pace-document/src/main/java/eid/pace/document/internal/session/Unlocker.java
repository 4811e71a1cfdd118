package eid.pace.document.internal.session;

import eid.pace.PaceException;
import eid.pace.SecureChannel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Terminal Authentication 1, which opens DG3 and DG4 once the chip has proved itself. */
public interface Unlocker {
  /** The data object 7F4C for PACE. */
  byte @Nullable [] chat();

  /**
   * Called with the eMRTD application selected, and again on each new channel. If it fails and
   * leaves the channel open, the whole read fails with its exception.
   *
   * @param chipIds what the chip may expect as its ID_PICC, the standard's first
   * @param compressedKey Comp of the terminal's key in Chip Authentication, or else in PACE-CAM
   */
  void unlock(SecureChannel channel, List<byte[]> chipIds, byte[] compressedKey)
      throws PaceException;
}
