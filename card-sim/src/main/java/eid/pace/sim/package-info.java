/**
 * A simulated identity card for testing PACE terminals. Start at {@link
 * eid.pace.sim.SimulatedCard}.
 */
package eid.pace.sim;
