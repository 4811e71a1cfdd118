/**
 * Extended Access Control (BSI TR-03110): what a card gives only to a terminal with a certificate.
 *
 * <p>{@link eid.pace.eac.EidReader} reads the eID application, and {@link
 * eid.pace.eac.InspectionSystem} unlocks a passport's fingerprints. Both need {@link
 * eid.pace.eac.TerminalCredentials}.
 */
@NullMarked
package eid.pace.eac;

import org.jspecify.annotations.NullMarked;
