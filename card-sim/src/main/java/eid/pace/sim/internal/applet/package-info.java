/**
 * The JavaCard applet. It uses the JavaCard API and short arithmetic only, and allocates nothing
 * after installation. Not part of the public API.
 */
package eid.pace.sim.internal.applet;
