/** Certificates, signed data and signatures, on Bouncy Castle's lightweight API. */
@NullMarked
package eid.pace.document.internal.pki;

import org.jspecify.annotations.NullMarked;
