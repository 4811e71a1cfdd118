package eid.pace.internal.store;

/** Where records are kept. It may lose any of them, and never throws. */
public interface Shelf {
  /** The record, or null. */
  byte[] load(String name);

  void save(String name, byte[] record);
}
