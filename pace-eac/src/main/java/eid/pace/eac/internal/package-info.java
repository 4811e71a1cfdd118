/** What the command shares with this module, for its replay. No API. */
@NullMarked
package eid.pace.eac.internal;

import org.jspecify.annotations.NullMarked;
