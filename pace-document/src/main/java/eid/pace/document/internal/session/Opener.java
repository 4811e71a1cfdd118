package eid.pace.document.internal.session;

import eid.pace.PaceException;
import eid.pace.SecureChannel;

/** Opens another channel to the same chip, in the same way as the first. */
public interface Opener {
  SecureChannel open() throws PaceException;
}
