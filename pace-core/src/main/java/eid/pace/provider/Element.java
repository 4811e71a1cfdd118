package eid.pace.provider;

/**
 * A mutable element of a {@link Group}: a point, or a residue. Only the provider that made it can
 * look inside, and any of that provider's groups with equal parameters can read it.
 */
public interface Element {}
