package eid.pace.document.internal.verify;

import static java.nio.charset.StandardCharsets.US_ASCII;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether the authority is of the state that DG1 names. Else any state could sign for another. */
final class CountryCheck {
  private static final String NAME = "country";
  private static final int DG1_TAG = 0x61;
  private static final int MRZ_TAG = 0x5F1F;

  /** Every layout of the machine-readable zone has the issuing state here. */
  private static final int STATE_START = 2;

  private static final int STATE_END = 5;

  private CountryCheck() {}

  /** Those of the authorities that may sign for DG1's state. Without a state, none. */
  static List<Certificate> ofIssuingState(byte @Nullable [] dg1, List<Certificate> authorities) {
    return ofState(dg1 == null ? null : issuingState(dg1), authorities);
  }

  private static List<Certificate> ofState(@Nullable String state, List<Certificate> authorities) {
    List<Certificate> fitting = new ArrayList<>();
    for (Certificate authority : authorities) {
      if (state != null && States.maySignFor(authority.subject().country(), state)) {
        fitting.add(authority);
      }
    }
    return fitting;
  }

  /** The authorities are those that issued the signer or, failing that, those that it names. */
  static Finding run(byte @Nullable [] dg1, List<Certificate> authorities, boolean issued) {
    if (dg1 == null) {
      return Finding.notChecked(NAME, "Without DG1 there is no issuing state to compare.");
    }
    String state = issuingState(dg1);
    if (state == null) {
      return Finding.incomplete(NAME, "DG1 is malformed, and names no issuing state.");
    }
    return compare("DG1", state, authorities, issued);
  }

  /** The eID application has the state in DG2, which only a terminal with that right reads. */
  static Finding ofEid(@Nullable String state, List<Certificate> authorities, boolean issued) {
    return state == null
        ? Finding.notChecked(NAME, "The issuing state was not read, so any trusted state will do.")
        : compare("DG2", state, authorities, issued);
  }

  private static Finding compare(
      String group, String state, List<Certificate> authorities, boolean issued) {
    boolean fits = !ofState(state, authorities).isEmpty();
    if (authorities.isEmpty() || (fits && !issued)) {
      return Finding.notChecked(
          NAME, "There is no trusted authority to compare with " + group + ".");
    }
    if (fits) {
      return Finding.passed(NAME, "The authority is of the issuing state, " + state + ".");
    }
    String country = authorities.get(0).subject().country();
    return country.isEmpty()
        ? Finding.incomplete(NAME, "The authority's certificate names no country.")
        : Finding.invalid(
            NAME,
            group
                + " names the issuing state "
                + state
                + ", but the authority is of "
                + country
                + ".");
  }

  private static @Nullable String issuingState(byte[] dg1) {
    try {
      byte[] zone = Tlv.first(dg1).expect(DG1_TAG).get(MRZ_TAG).value();
      return zone.length < STATE_END
          ? null
          : new String(zone, STATE_START, STATE_END - STATE_START, US_ASCII)
              .replace("<", "")
              .trim();
    } catch (BadDataException e) {
      return null;
    }
  }
}
