/** Transports for desktops: PC/SC readers, with or without a PIN pad, and TCP. */
@NullMarked
package eid.pace.desktop;

import org.jspecify.annotations.NullMarked;
