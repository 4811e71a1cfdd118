package javax.microedition.contactless;

/** JSR 257: hears of targets on a thread of the platform, and must return quickly. */
public interface TargetListener {
  void targetDetected(TargetProperties[] properties);
}
