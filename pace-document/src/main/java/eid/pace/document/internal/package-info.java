/** What the friend module pace-eac may use. No API. */
@NullMarked
package eid.pace.document.internal;

import org.jspecify.annotations.NullMarked;
