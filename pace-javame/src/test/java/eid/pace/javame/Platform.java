package eid.pace.javame;

import java.io.InputStream;
import org.microemu.MIDletBridge;
import org.microemu.MIDletContext;
import org.microemu.MicroEmulator;
import org.microemu.RecordStoreManager;
import org.microemu.app.launcher.Launcher;

/** The application manager that MicroEmulator's MIDP calls into. A new one replaces the last. */
final class Platform implements MicroEmulator {
  volatile boolean exited;
  private final Flash flash;

  private Platform(Flash flash) {
    this.flash = flash;
  }

  static Platform install(Flash flash) {
    Platform platform = new Platform(flash);
    MIDletBridge.setMicroEmulator(platform);
    return platform;
  }

  @Override
  public RecordStoreManager getRecordStoreManager() {
    return flash;
  }

  @Override
  public String getAppProperty(String key) {
    return Packaged.JAD.get(key);
  }

  @Override
  public void notifyDestroyed(MIDletContext context) {
    exited = true;
  }

  @Override
  public void destroyMIDletContext(MIDletContext context) {}

  @Override
  public Launcher getLauncher() {
    return null;
  }

  @Override
  public InputStream getResourceAsStream(String name) {
    return null;
  }

  @Override
  public int checkPermission(String permission) {
    return 1;
  }

  @Override
  public boolean platformRequest(String url) {
    return false;
  }
}
