package javax.microedition.contactless;

/** JSR 257: reports targets in the field. For compiling only; the phone has the real class. */
public class DiscoveryManager {
  private DiscoveryManager() {}

  public static native DiscoveryManager getInstance();

  public native void addTargetListener(TargetListener listener, TargetType targetType)
      throws ContactlessException;

  public native void removeTargetListener(TargetListener listener, TargetType targetType);
}
