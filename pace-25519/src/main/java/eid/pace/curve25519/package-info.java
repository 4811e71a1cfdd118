/** Password logins to field devices. Start at {@link eid.pace.curve25519.Login}. */
@NullMarked
package eid.pace.curve25519;

import org.jspecify.annotations.NullMarked;
