package eid.pace.document.internal.session;

import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.Suite;
import eid.pace.document.Access;
import eid.pace.document.internal.verify.Evidence;
import org.jspecify.annotations.Nullable;

/** What one tap gave. */
public final class Reading {
  public final Evidence evidence;
  public final Access access;
  public final @Nullable Suite suite;

  private Reading(Evidence evidence, Access access, @Nullable Suite suite) {
    this.evidence = evidence;
    this.access = access;
    this.suite = suite;
  }

  public static Reading of(
      Settings settings, CardTransport transport, Password password, Preview preview)
      throws PaceException {
    Evidence.Builder evidence = Evidence.builder(Evidence.Origin.CHIP);
    Meter meter = start(settings);
    Entrance entrance = Entrance.forProofs(settings, transport, password, evidence);
    try (CardSession session = entrance.open()) {
      new DocumentRun(settings, session, evidence, meter, preview).run();
      return new Reading(evidence.build(), entrance.access(), entrance.suite());
    } catch (LinkLostException e) {
      // The core reports whatever the transport throws in a handshake as a lost link.
      if (!e.tryMayBeSpent() && settings.isCancelled()) {
        settings.resumption.forget();
        settings.stopIfCancelled();
      }
      throw e;
    }
  }

  public static Reading of(Settings settings, SecureChannel channel, Preview preview)
      throws PaceException {
    Evidence.Builder evidence = Evidence.builder(Evidence.Origin.CHIP);
    boolean pace = CardSession.ranPace(channel);
    if (channel.cardAccess() != null) {
      evidence.cardAccess(channel.cardAccess().encoded());
    }
    ReadSizes sizes = new ReadSizes(settings.firstReadSize(0));
    try (CardSession session = new CardSession(channel, null, sizes)) {
      new DocumentRun(settings, session, evidence, start(settings), preview).run();
      return new Reading(evidence.build(), pace ? Access.PACE : Access.BAC, channel.suite());
    }
  }

  private static Meter start(Settings settings) {
    settings.resumption.expire();
    settings.stopIfCancelled();
    Meter meter = new Meter(settings);
    meter.start();
    return meter;
  }
}
