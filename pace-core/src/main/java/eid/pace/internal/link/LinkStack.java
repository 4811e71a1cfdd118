package eid.pace.internal.link;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.symmetric.SecureMessaging;

/**
 * The links to one card, and their limits. From the top: GET RESPONSE, the session if there is one,
 * GET RESPONSE again, and the transport.
 */
public final class LinkStack implements Link {
  /** The limits for plain commands that enter at the top. */
  public final Limits limits;

  public final Limits transportLimits;

  /** Null before a handshake. */
  public final SessionLink session;

  private final Link plain;
  private final Link top;

  public LinkStack(Link transport, Limits limits) {
    this(new GetResponse(transport), limits, null, limits);
  }

  private LinkStack(Link plain, Limits transportLimits, SessionLink session, Limits limits) {
    this.plain = plain;
    this.transportLimits = transportLimits;
    this.session = session;
    this.limits = limits;
    this.top = session == null ? plain : new GetResponse(session);
  }

  /**
   * Closes any session of this stack, and starts another on the same transport.
   *
   * @param messaging taken over; null for a session whose commands leave the host unprotected
   */
  public LinkStack successor(SecureMessaging messaging) {
    close();
    return new LinkStack(
        plain,
        transportLimits,
        new SessionLink(plain, messaging),
        messaging == null ? transportLimits : transportLimits.under(messaging));
  }

  /** Ends any session. The transport is the caller's to close. */
  public void close() {
    if (session != null) {
      session.close();
    }
  }

  /** One command, and the whole of its answer. */
  public Response send(Command command) throws CardFault {
    return top.send(command);
  }

  /**
   * As {@link #send}, for the first command of a job. A card that is still in an abandoned chain or
   * session refuses one command to get out of it.
   */
  public Response sendFirst(Command command) throws CardFault {
    Response response = send(command);
    boolean wasBusy =
        response.status == Response.CHAIN_UNFINISHED
            || response.status == Response.PROTECTION_MISSING
            || response.status == Response.PROTECTION_WRONG;
    return wasBusy ? send(command) : response;
  }
}
