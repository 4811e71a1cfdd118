package javax.microedition.contactless;

/** JSR 257: a target in the field. Only the methods that the transport calls are declared. */
public interface TargetProperties {
  Class[] getConnectionNames();

  String getUrl(Class connectionName);
}
