package eid.pace.document;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Texts;
import eid.pace.document.internal.verify.Finding;
import eid.pace.document.internal.verify.Grade;
import eid.pace.document.internal.verify.Remark;
import eid.pace.document.internal.verify.Report;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A verdict, with the checks that it rests on and the notes that stand beside it. Immutable. */
public final class Verification {
  private final Report report;

  Verification(Report report) {
    this.report = report;
  }

  /** The worst that any check leads to. Without a proof by the chip it is never genuine. */
  public Verdict verdict() {
    switch (report.worst()) {
      case INVALID:
        return Verdict.INVALID;
      case INCOMPLETE:
        return Verdict.INCOMPLETE;
      case UNKNOWN_ISSUER:
        return Verdict.UNKNOWN_ISSUER;
      case EXPIRED:
        return Verdict.EXPIRED;
      default:
        return report.chipProved() ? Verdict.GENUINE : Verdict.SIGNED_ONLY;
    }
  }

  /** What was checked, and what was not. */
  public List<Check> checks() {
    List<Check> checks = new ArrayList<>();
    for (Finding finding : report.findings()) {
      checks.add(new Check(finding.name(), resultOf(finding.grade()), finding.reason()));
    }
    return Collections.unmodifiableList(checks);
  }

  private static Check.Result resultOf(Grade grade) {
    switch (grade) {
      case PASSED:
      case PROVED:
        return Check.Result.PASSED;
      case NOT_CHECKED:
        return Check.Result.NOT_CHECKED;
      case INCOMPLETE:
      case UNKNOWN_ISSUER:
        return Check.Result.UNDETERMINED;
      default:
        return Check.Result.FAILED;
    }
  }

  public List<Note> notes() {
    List<Note> notes = new ArrayList<>();
    for (Remark remark : report.remarks()) {
      notes.add(new Note(remark.name(), remark.text()));
    }
    return Collections.unmodifiableList(notes);
  }

  /** The name in the signer's certificate, or null without one. The verdict says if it is true. */
  public @Nullable String signer() {
    Certificate signer = report.signer();
    return signer == null ? null : Texts.printable(signer.subject().toString());
  }

  /** The name that the signer's certificate gives for its issuer, or null without one. */
  public @Nullable String issuer() {
    Certificate signer = report.signer();
    return signer == null ? null : Texts.printable(signer.issuer().toString());
  }

  /** The verdict, and a line for each check and note. It has none of the holder's names. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(verdict().toString());
    for (Check check : checks()) {
      text.append("\n  ").append(check);
    }
    for (Note note : notes()) {
      text.append("\n  ").append(note);
    }
    return text.toString();
  }
}
