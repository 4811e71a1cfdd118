/** One class for each check: values in, findings out, and no I/O. */
@NullMarked
package eid.pace.document.internal.verify;

import org.jspecify.annotations.NullMarked;
