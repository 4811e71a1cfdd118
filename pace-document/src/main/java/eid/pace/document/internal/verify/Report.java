package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Findings and remarks so far, and the signer that they are about. Immutable. */
public final class Report {
  private final List<Finding> findings;
  private final List<Remark> remarks;
  private final @Nullable Certificate signer;

  Report(List<Finding> findings, List<Remark> remarks, @Nullable Certificate signer) {
    this.findings = Collections.unmodifiableList(new ArrayList<>(findings));
    this.remarks = Collections.unmodifiableList(new ArrayList<>(remarks));
    this.signer = signer;
  }

  public static Report of(Finding finding) {
    return new Report(Collections.singletonList(finding), Collections.emptyList(), null);
  }

  public Report with(Finding finding) {
    List<Finding> more = new ArrayList<>(findings);
    more.add(finding);
    return new Report(more, remarks, signer);
  }

  /** Puts this finding in the place of the one with its name, if there is one. */
  Report replacing(Finding replacement) {
    List<Finding> changed = new ArrayList<>();
    for (Finding finding : findings) {
      changed.add(finding.name().equals(replacement.name()) ? replacement : finding);
    }
    return new Report(changed, remarks, signer);
  }

  /** Adds a sentence to the reason of the check with this name, if there is one. */
  public Report explained(String name, String sentence) {
    List<Finding> changed = new ArrayList<>();
    for (Finding finding : findings) {
      changed.add(
          finding.name().equals(name)
              ? new Finding(name, finding.grade(), finding.reason() + " " + sentence)
              : finding);
    }
    return new Report(changed, remarks, signer);
  }

  /** A remark that is here already is not repeated. */
  public Report with(Remark remark) {
    List<Remark> more = new ArrayList<>(remarks);
    for (Remark other : remarks) {
      if (other.text().equals(remark.text())) {
        return this;
      }
    }
    more.add(remark);
    return new Report(findings, more, signer);
  }

  public List<Finding> findings() {
    return findings;
  }

  public List<Remark> remarks() {
    return remarks;
  }

  public @Nullable Certificate signer() {
    return signer;
  }

  /** The first of the worst findings. A report always has one on its signature. */
  Finding worstFinding() {
    Finding worst = findings.get(0);
    for (Finding finding : findings) {
      if (finding.grade().isWorseThan(worst.grade())) {
        worst = finding;
      }
    }
    return worst;
  }

  public Grade worst() {
    return worstFinding().grade();
  }

  /** Whether nothing so far lowers the verdict. */
  public boolean trusted() {
    return !worst().lowersVerdict();
  }

  public boolean chipProved() {
    for (Finding finding : findings) {
      if (finding.grade() == Grade.PROVED) {
        return true;
      }
    }
    return false;
  }
}
