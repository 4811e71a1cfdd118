package eid.pace.document.internal.session;

import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.document.internal.lds.SecurityObject;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.internal.iso7816.BadDataException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads EF.SOD and the data groups into the evidence, and notes each that does not come. */
final class DataGroups {
  private final Settings settings;
  private final CardSession session;
  private final Evidence.Builder evidence;
  private final Meter meter;
  private final Map<Integer, PartialFile> contents = new HashMap<>();
  private byte @Nullable [] sod;
  private @Nullable SecurityObject index;
  private @Nullable PaceException firstFailure;

  DataGroups(Settings settings, CardSession session, Evidence.Builder evidence, Meter meter) {
    this.settings = settings;
    this.session = session;
    this.evidence = evidence;
    this.meter = meter;
  }

  /** Reads EF.SOD, and takes up what an earlier tap left of the same document. */
  void readIndex() throws LinkLostException {
    try {
      sod = session.read(ChipFile.SOD, meter.follow(Evidence.SOD));
      evidence.sod(sod);
      index = SecurityObject.parse(sod);
      contents.putAll(settings.resumption.take(sod));
    } catch (PaceException e) {
      noteFailure(Evidence.SOD, e);
    } catch (BadDataException reportedByTheVerification) {
      index = null;
    }
    meter.drop(Evidence.SOD);
  }

  boolean hasIndex() {
    return index != null;
  }

  boolean lists(int number) {
    return index != null && index.lists(number);
  }

  boolean contradictsIndex(int number, byte @Nullable [] file) {
    return file != null && index != null && !index.matches(number, file);
  }

  /** Why nothing at all has come, or null if something has. */
  @Nullable PaceException totalFailure() {
    PartialFile dg1 = contents.get(1);
    return sod == null && (dg1 == null || !dg1.isWhole()) ? firstFailure : null;
  }

  /** The group, or null if the chip does not give it. */
  byte @Nullable [] read(int number) throws LinkLostException {
    try {
      return fetch(number);
    } catch (PaceException e) {
      noteFailure(number, e);
      return null;
    }
  }

  private byte[] fetch(int number) throws PaceException {
    settings.stopIfCancelled();
    PartialFile content = contents.get(number);
    // DG1 is one command, and its answer is the MAC that Chip Authentication waits for.
    boolean resumed = content != null && number != 1;
    if (!resumed) {
      content = new PartialFile();
      contents.put(number, content);
    }
    byte[] file = null;
    try {
      file = session.read(ChipFile.group(number), content, meter.follow(number));
    } catch (PaceException e) {
      if (!resumed || e instanceof LinkLostException) {
        throw e;
      }
    }
    // Anyone can copy an EF.SOD. What such a copy sent must not count against this chip.
    if (file == null || (resumed && index != null && !index.matches(number, file))) {
      content.wipe();
      file = session.read(ChipFile.group(number), content, meter.follow(number));
    }
    meter.drop(number);
    evidence.dataGroup(number, file);
    return file;
  }

  private void noteFailure(int number, PaceException failure) throws LinkLostException {
    if (failure instanceof LinkLostException) {
      throw (LinkLostException) failure;
    }
    firstFailure = firstFailure == null ? failure : firstFailure;
    meter.drop(number);
    PartialFile part = contents.remove(number);
    boolean nothingCame = part == null || part.count() == 0;
    if (part != null) {
      part.wipe();
    }
    if (isBiometric(number) && nothingCame && failure.statusWord() == Status.LOCKED) {
      evidence.locked(number);
    } else {
      evidence.withheld(number, failure.getMessage());
    }
  }

  void keepForNextTap() {
    if (sod != null && index != null) {
      settings.resumption.keep(sod, contents, settings.resumeMillis);
    }
  }

  void wipe() {
    Resumption.wipe(contents);
  }

  /** Fingerprints and irises, which usually need Terminal Authentication. */
  static boolean isBiometric(int number) {
    return number == 3 || number == 4;
  }
}
