/** Reads certificates, master lists, CRLs and LDIF, and decides which of them count. */
@NullMarked
package eid.pace.document.internal.trust;

import org.jspecify.annotations.NullMarked;
