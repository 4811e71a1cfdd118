/** Gets files and proofs from a card: read sizes, new channels, and going on at the next tap. */
@NullMarked
package eid.pace.document.internal.session;

import org.jspecify.annotations.NullMarked;
