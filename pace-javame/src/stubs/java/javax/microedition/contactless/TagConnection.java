package javax.microedition.contactless;

import javax.microedition.io.Connection;

/** JSR 257: marks the connections to tags and cards. */
public interface TagConnection extends Connection {}
