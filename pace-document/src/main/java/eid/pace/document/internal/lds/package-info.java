/** One parser for each file of the chip: bytes in, values out, and no I/O. */
@NullMarked
package eid.pace.document.internal.lds;

import org.jspecify.annotations.NullMarked;
