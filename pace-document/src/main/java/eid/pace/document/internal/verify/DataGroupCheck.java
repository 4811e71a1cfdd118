package eid.pace.document.internal.verify;

import eid.pace.document.internal.lds.SecurityObject;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Whether each data group has the hash that EF.SOD lists, and none that matters is missing. */
final class DataGroupCheck {
  private static final int FINGERS = 3;
  private static final int IRISES = 4;

  private DataGroupCheck() {}

  static List<Finding> run(ParsedEvidence parsed) {
    Set<Integer> numbers = new TreeSet<>(parsed.evidence.dataGroupNumbers());
    numbers.add(1);
    if (parsed.sod != null) {
      numbers.addAll(parsed.sod.dataGroups());
    }
    List<Finding> findings = new ArrayList<>();
    for (int number : numbers) {
      byte[] file = parsed.evidence.dataGroup(number);
      findings.add(file == null ? absent(number, parsed) : present(number, file, parsed));
    }
    return findings;
  }

  private static Finding present(int number, byte[] file, ParsedEvidence parsed) {
    String name = "dg" + number;
    String group = "DG" + number;
    SecurityObject sod = parsed.sod;
    if (sod == null) {
      return Finding.incomplete(name, "Without a sound EF.SOD there is no hash for " + group + ".");
    }
    if (!sod.lists(number)) {
      return Finding.invalid(name, "EF.SOD does not list " + group + ", so nobody signed it.");
    }
    if (!sod.matches(number, file)) {
      return Finding.invalid(
          name, group + " differs from what the issuer signed: it was changed, or is another's.");
    }
    BadDataException problem = parsed.problems.get(number);
    if (problem != null
        && number == ParsedEvidence.DG14
        && !parsed.isFrom(Evidence.Origin.SAVED_FILES)) {
      return Finding.incomplete(
          name, "DG14 is as it was signed, but cannot be used: " + problem.getMessage() + ".");
    }
    return Finding.passed(name, group + " has the " + sod.hash() + " hash that EF.SOD lists.");
  }

  private static Finding absent(int number, ParsedEvidence parsed) {
    String name = "dg" + number;
    String group = "DG" + number;
    if (parsed.isFrom(Evidence.Origin.SAVED_FILES)) {
      return Finding.notChecked(name, group + " is not among the files.");
    }
    boolean locked = parsed.evidence.locked().contains(number);
    if (locked && (number == FINGERS || number == IRISES)) {
      return Finding.notChecked(name, group + " is locked: it takes a terminal certificate.");
    }
    String reason = parsed.evidence.withheld().get(number);
    if (locked || reason != null) {
      return Finding.incomplete(
          name,
          "The chip withheld "
              + group
              + ". Try again; a copy would keep doing so."
              + (reason == null ? "" : " " + reason));
    }
    // A missing DG15 counts in the check of Active Authentication, if no other proof stands in.
    return number == 1 || number == ParsedEvidence.DG14
        ? Finding.incomplete(name, group + " is missing, and no verdict can do without it.")
        : Finding.notChecked(name, group + " was not read.");
  }
}
