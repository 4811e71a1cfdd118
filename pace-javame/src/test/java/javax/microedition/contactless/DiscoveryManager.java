package javax.microedition.contactless;

/** A working stand-in, with the rules that JSR 257 gives for listeners. */
public final class DiscoveryManager {
  private static DiscoveryManager instance = new DiscoveryManager();

  private TargetListener listener;
  private TargetProperties[] inField;
  private Exception refusal;

  private DiscoveryManager() {}

  public static synchronized DiscoveryManager getInstance() {
    return instance;
  }

  /** Not in JSR 257: the manager of another phone. */
  public static synchronized DiscoveryManager replace() {
    instance = new DiscoveryManager();
    return instance;
  }

  public synchronized void addTargetListener(TargetListener added, TargetType type)
      throws ContactlessException {
    if (refusal instanceof ContactlessException unsupported) {
      throw unsupported;
    }
    if (refusal instanceof RuntimeException unchecked) {
      throw unchecked;
    }
    if (listener != null) {
      throw new IllegalStateException("a listener is registered");
    }
    listener = added;
    announce();
  }

  public synchronized void removeTargetListener(TargetListener removed, TargetType type) {
    if (listener == removed) {
      listener = null;
    }
  }

  /** Not in JSR 257: these targets are now in the field, or none if null. */
  public synchronized void setField(TargetProperties[] targets) {
    inField = targets;
    announce();
  }

  /** Not in JSR 257: what adding a listener throws. */
  public synchronized void refuseWith(Exception exception) {
    refusal = exception;
  }

  /** Not in JSR 257. */
  public synchronized boolean hasListener() {
    return listener != null;
  }

  private void announce() {
    if (listener != null && inField != null) {
      TargetListener receiver = listener;
      TargetProperties[] targets = inField;
      new Thread(() -> receiver.targetDetected(targets), "nfc").start();
    }
  }
}
