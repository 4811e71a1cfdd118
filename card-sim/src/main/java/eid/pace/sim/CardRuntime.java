package eid.pace.sim;

import com.licel.jcardsim.base.ApduCase;
import com.licel.jcardsim.base.SimulatorRuntime;
import com.licel.jcardsim.base.TransientMemory;
import eid.pace.sim.internal.applet.Coprocessor;
import eid.pace.sim.internal.applet.PaceApplet;
import eid.pace.sim.internal.applet.Personalization;
import javacard.framework.AID;
import javacard.framework.APDU;
import javacard.framework.Shareable;
import org.jspecify.annotations.Nullable;

/**
 * A jCardSim runtime of one card's own, whose only applet is always selected. It is used without
 * jCardSim's {@code Simulator}, which shares state between threads and reads system properties.
 */
final class CardRuntime extends SimulatorRuntime {
  private static final byte[] APPLET_ID = Der.join(Der.bytes(0xF0), Der.ascii("PACESIM"));
  private static final byte[] PLATFORM_ID = Der.join(Der.bytes(0xF0), Der.ascii("HOST"));

  private final AID appletId = new AID(APPLET_ID, (short) 0, (byte) APPLET_ID.length);
  private final Coprocessor coprocessor;
  private @Nullable Personalization issuer;

  CardRuntime(Personalization issuer, Coprocessor coprocessor) {
    this(new InstalledMemory(), issuer, coprocessor);
  }

  private CardRuntime(InstalledMemory memory, Personalization issuer, Coprocessor coprocessor) {
    super(memory);
    this.issuer = issuer;
    this.coprocessor = coprocessor;
    changeProtocol(APDU.PROTOCOL_T1);
    loadApplet(appletId, PaceApplet.class);
    installApplet(appletId, PLATFORM_ID.clone(), (short) 0, (byte) PLATFORM_ID.length);
    memory.installed = true;
    this.issuer = null;
  }

  PaceApplet applet() {
    return (PaceApplet) getApplet(appletId);
  }

  /** Clears transient memory and selects the applet, as a card does with its default applet. */
  void powerCycle() {
    reset();
    transmitCommand(Der.join(Der.bytes(0x00, 0xA4, 0x04, 0x00, APPLET_ID.length), APPLET_ID));
  }

  @Override
  public @Nullable Shareable getSharedObject(AID server, byte service) {
    return service == Coprocessor.SERVICE ? coprocessor : issuer;
  }

  /** After power-up every SELECT goes to the applet, even one that names no application. */
  @Override
  protected @Nullable AID findAppletForSelectApdu(byte[] command, ApduCase apduCase) {
    return getAID() == null ? appletId : null;
  }

  /** A protected error has data before its status word. */
  @Override
  protected boolean isNotAbortingCase(byte[] status) {
    return true;
  }

  /**
   * Tracks only the applet's own arrays. jCardSim's ciphers allocate a "transient" array for each
   * operation, and holding on to those would grow without bound.
   */
  private static final class InstalledMemory extends TransientMemory {
    private boolean installed;

    @Override
    protected void storeArray(Object array, byte event) {
      if (!installed) {
        super.storeArray(array, event);
      }
    }
  }
}
