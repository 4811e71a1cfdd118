/**
 * A simulated identity card for testing PACE terminals. Start at {@link
 * eid.pace.sim.SimulatedCard}.
 */
@NullMarked
package eid.pace.sim;

import org.jspecify.annotations.NullMarked;
