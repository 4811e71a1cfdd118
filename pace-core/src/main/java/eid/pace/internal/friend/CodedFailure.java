package eid.pace.internal.friend;

/** Lets pace-app name the exceptions of modules that an app need not have. */
public interface CodedFailure {
  /** One of the stable codes of docs/apps.md. */
  String code();
}
