package eid.pace.document.internal.trust;

/** An object, and where it was found. */
final class Found<T> {
  final String source;
  final T value;

  Found(String source, T value) {
    this.source = source;
    this.value = value;
  }
}
