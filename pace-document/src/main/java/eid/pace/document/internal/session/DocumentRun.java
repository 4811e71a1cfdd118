package eid.pace.document.internal.session;

import eid.pace.ChipAuthentication;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.SessionLostException;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.MappingCheck;
import eid.pace.document.internal.verify.Proof;
import eid.pace.internal.iso7816.BadDataException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The steps of one read, in their order. Only EF.SOD decides which of them run. */
final class DocumentRun {
  private static final int CHIP_KEYS = 14;
  private static final int SIGNING_KEY = 15;

  private final Settings settings;
  private final CardSession session;
  private final Evidence.Builder evidence;
  private final Meter meter;
  private final Preview preview;
  private final DataGroups groups;
  private final ChipProofs proofs;
  private final Set<Integer> wanted = new TreeSet<>();

  DocumentRun(
      Settings settings,
      CardSession session,
      Evidence.Builder evidence,
      Meter meter,
      Preview preview) {
    this.settings = settings;
    this.session = session;
    this.evidence = evidence;
    this.meter = meter;
    this.preview = preview;
    this.groups = new DataGroups(settings, session, evidence, meter);
    this.proofs = new ChipProofs(session, settings, evidence);
  }

  void run() throws PaceException {
    try {
      meter.opened();
      readMasterFile();
      session.enterApplication();
      chooseGroups();
      preview.show(evidence.build());
      readAndProve();
      if (settings.chipInfo) {
        readUnsigned(ChipFile.COM);
      }
      meter.finish();
    } catch (LinkLostException e) {
      groups.keepForNextTap();
      throw e;
    } finally {
      groups.wipe();
    }
  }

  private void readMasterFile() throws PaceException {
    SecureChannel first = session.channel();
    ChipAuthentication checked = first.chipAuthentication();
    if (first.suite() != null && first.suite().isChipAuthenticationMapping()) {
      try {
        byte[] file =
            checked != null
                ? checked.unverifiedCardSecurity()
                : session.read(ChipFile.CARD_SECURITY, null);
        evidence.cardSecurity(file);
        proofs.checkMappingWith(file);
      } catch (LinkLostException e) {
        throw e;
      } catch (PaceException e) {
        evidence.mapping(Proof.refused("EF.CardSecurity is missing: " + e.getMessage()));
      }
    }
    // A refusal may end the channel, so this optional file is not worth the only one.
    if (settings.chipInfo && first.suite() != null && session.canReopen()) {
      readUnsigned(ChipFile.DIR);
    }
  }

  private void readUnsigned(ChipFile file) throws LinkLostException {
    try {
      byte[] content = session.read(file, null);
      if (file.inMasterFile) {
        evidence.dir(content);
      } else {
        evidence.com(content);
      }
    } catch (LinkLostException e) {
      throw e;
    } catch (PaceException e) {
      // The file is optional, and is then not among the document's files.
      return;
    }
  }

  private void chooseGroups() throws LinkLostException {
    meter.expect(Evidence.SOD);
    for (int number : settings.dataGroups) {
      meter.expect(number);
    }
    groups.readIndex();
    for (int number = 2; number <= 16; number++) {
      boolean asked = settings.dataGroups.contains(number);
      boolean isKey = number == CHIP_KEYS || number == SIGNING_KEY;
      // Without an index the verdict is lost, and the holder's data is all there is to get.
      if (groups.hasIndex() ? groups.lists(number) && (asked || isKey) : asked) {
        wanted.add(number);
        meter.expect(number);
      } else {
        meter.drop(number);
      }
    }
    meter.expect(1);
  }

  private void readAndProve() throws PaceException {
    byte[] dg14 = wanted.remove(CHIP_KEYS) ? groups.read(CHIP_KEYS) : null;
    boolean mapped = MappingCheck.coversDocument(evidence.build());
    // A clone ends the channel. If there will be no other, the files have to come before that.
    boolean proofFirst = session.canReopen();
    if (proofFirst && !mapped) {
      startChipAuthentication(dg14);
    }
    byte[] dg1 = groups.read(1);
    PaceException failure = groups.totalFailure();
    if (failure instanceof SessionLostException) {
      throw failure;
    }
    byte[] dg15 = wanted.remove(SIGNING_KEY) ? groups.read(SIGNING_KEY) : null;
    if (!wanted.isEmpty()) {
      preview.show(evidence.build());
    }
    for (int number : new TreeSet<>(wanted)) {
      if (!DataGroups.isBiometric(number)) {
        wanted.remove(number);
        groups.read(number);
      }
    }
    if (!proofFirst && !mapped) {
      startChipAuthentication(dg14);
    }
    boolean proved = mapped || proofs.chipAuthenticated();
    if (dg15 != null && groups.hasIndex() && (!proved || settings.challenge != null)) {
      ActiveAuthentication.run(session, settings, dg15, evidence);
    }
    readBiometrics(dg1, dg14);
  }

  private void startChipAuthentication(byte @Nullable [] dg14) throws LinkLostException {
    if (dg14 == null || !groups.hasIndex()) {
      return;
    }
    try {
      List<ChipAuthenticationOffer> offers = SecurityInfos.ofDg14(dg14).chipAuthenticationOffers();
      for (ChipAuthenticationOffer offer : offers) {
        if (offer.version() == 1) {
          proofs.authenticateWith(offer);
          session.enterApplication();
          return;
        }
      }
    } catch (LinkLostException e) {
      throw e;
    } catch (PaceException | BadDataException e) {
      proofs.abandon(e.getMessage());
    }
  }

  /** A proof with a key that the state has not signed earns no Terminal Authentication. */
  private void readBiometrics(byte @Nullable [] dg1, byte @Nullable [] dg14) throws PaceException {
    Unlocking unlocking = null;
    if (settings.unlocker != null
        && !wanted.isEmpty()
        && dg1 != null
        && !groups.contradictsIndex(CHIP_KEYS, dg14)) {
      unlocking = new Unlocking(settings.unlocker, dg1);
      proofs.unlockWith(unlocking);
    }
    for (int number : wanted) {
      groups.read(number);
      if (unlocking != null) {
        unlocking.throwIfFailed();
      }
    }
  }
}
