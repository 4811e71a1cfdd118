/** Reads a passport or identity card, and says whether it can be trusted. */
@NullMarked
package eid.pace.document;

import org.jspecify.annotations.NullMarked;
