/**
 * Providers on Bouncy Castle, FlexiProvider and the JCA, for {@link eid.pace.Algorithms}. None of
 * them guarantees constant time, as the built-in providers do.
 */
@NullMarked
package eid.pace.desktop.provider;

import org.jspecify.annotations.NullMarked;
