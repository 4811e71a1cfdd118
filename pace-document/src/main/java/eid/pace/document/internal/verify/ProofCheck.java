package eid.pace.document.internal.verify;

import org.jspecify.annotations.Nullable;

/** One of the ways in which a chip can show that it is no copy. */
abstract class ProofCheck {
  final String name;
  final String title;
  final ParsedEvidence parsed;

  ProofCheck(String name, String title, ParsedEvidence parsed) {
    this.name = name;
    this.title = title;
    this.parsed = parsed;
  }

  /** What came of the run, or null if there was none that says anything about this document. */
  abstract @Nullable Finding attempt();

  /** Whether the signed data says that the chip can give this proof. */
  abstract boolean isOffered();

  /** Whether the file that would say so is missing or unsound. */
  abstract boolean isUnknown();

  /** For a proof without an attempt. A chip that has a means of proof must give one. */
  Finding withoutAttempt(boolean provedOtherwise) {
    if (parsed.isFrom(Evidence.Origin.SAVED_FILES)) {
      return Finding.notChecked(name, "Saved files cannot show that the chip is the original.");
    }
    if (isUnknown()) {
      return Finding.notChecked(
          name, "The file that says if the chip has it is missing or unsound.");
    }
    if (!isOffered()) {
      return Finding.notChecked(name, "The chip does not support " + title + ".");
    }
    if (provedOtherwise) {
      return Finding.notChecked(name, "The chip gave another proof.");
    }
    return parsed.isFrom(Evidence.Origin.EXPORT) && !convincesOthers()
        ? Finding.notChecked(name, title + " convinces only the reader that runs it.")
        : Finding.incomplete(name, "The issuer gave the chip " + title + ", but no proof was run.");
  }

  /** Whether a recording of this proof shows anything. */
  boolean convincesOthers() {
    return false;
  }

  /** The finding for a run that the reader saw go wrong, or null if it did not. */
  final @Nullable Finding ifWentWrong(Proof proof) {
    switch (proof.ending()) {
      case FAILED:
        return wrong(proof.reason());
      case REFUSED:
        return refused(proof.reason());
      default:
        return null;
    }
  }

  final Finding wrong(String reason) {
    return Finding.invalid(name, "The chip failed " + title + ", as a copy would. " + reason);
  }

  final Finding refused(String reason) {
    return Finding.incomplete(
        name, title + " did not run to its end. Try again; a copy never completes it. " + reason);
  }

  final Finding proved(String keyFile) {
    return Finding.proved(name, "The chip holds the private key to the key in " + keyFile + ".");
  }

  final Finding withoutSignedKey(String keyFile) {
    return Finding.incomplete(
        name, "The chip's answer shows nothing without a sound, signed " + keyFile + ".");
  }
}
