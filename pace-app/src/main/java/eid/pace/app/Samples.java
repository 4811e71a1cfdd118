package eid.pace.app;

import static java.nio.charset.StandardCharsets.US_ASCII;

import eid.pace.CardAccess;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.Step;
import eid.pace.WrongPasswordException;
import eid.pace.document.Document;
import eid.pace.document.Verdict;
import eid.pace.document.internal.Friend;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Finding;
import eid.pace.document.internal.verify.Grade;
import eid.pace.document.internal.verify.Report;
import eid.pace.internal.friend.Core;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Exceptions and documents for an app's own tests, made without a card. A sample's verdict is the
 * one that was asked for: nothing was checked, and a server rejects its export.
 */
public final class Samples {
  private static final String ZONE =
      "P<UTOSPECIMEN<<SAMPLE<<<<<<<<<<<<<<<<<<<<<<<"
          + "S000000017UTO8001014<6912314<<<<<<<<<<<<<<04";

  /** A PACEInfo for ECDH, Generic Mapping, AES-128 and brainpoolP256r1. */
  private static final String CARD_ACCESS = "31143012060A04007F0007020204020202010202010D";

  private static final int NO_COUNT = -1;
  private static final int MAX_TRIES = 15;
  private static final int TRIES_LEFT = 0x63C0;

  private Samples() {}

  /** A passport with this verdict, in the name of SAMPLE SPECIMEN, without a portrait. */
  public static Document document(Verdict verdict) {
    return document(verdict, ZONE, null);
  }

  /**
   * A document with this verdict and holder.
   *
   * @param mrz a whole machine-readable zone; white space is dropped
   * @param portrait a JPEG or JPEG 2000 image, or null for none
   * @throws IllegalArgumentException if either does not parse
   */
  public static Document document(Verdict verdict, String mrz, byte @Nullable [] portrait) {
    Evidence.Builder files = Evidence.builder(Evidence.Origin.CHIP);
    files.dataGroup(1, nested(mrz.replaceAll("\\s", "").getBytes(US_ASCII), 0x61, 0x5F1F));
    if (portrait != null) {
      files.dataGroup(2, nested(portrait, 0x75, 0x7F61, 0x7F60, 0x7F2E, 0x80));
    }
    Finding finding = new Finding("sample", gradeOf(verdict), "It is made for a test.");
    Document document = Friend.get().document(files.build(), Report.of(finding));
    Map<String, String> problems = document.problems();
    if (!problems.isEmpty()) {
      throw new IllegalArgumentException("The sample does not parse: " + problems.values());
    }
    return document;
  }

  /**
   * What a card's rejection of this password looks like.
   *
   * @param triesLeft 0 to 15, or -1 for a card that does not say
   */
  public static WrongPasswordException wrongPassword(Password password, int triesLeft) {
    if (triesLeft < NO_COUNT || triesLeft > MAX_TRIES) {
      throw new IllegalArgumentException("A card names 0 to 15 tries, not " + triesLeft);
    }
    int status = triesLeft == NO_COUNT ? Response.AUTHENTICATION_FAILED : TRIES_LEFT | triesLeft;
    PaceException wrong =
        Core.get().passwordFailure(Step.MUTUAL_AUTHENTICATION, status, password, false);
    boolean counts = password.reference() != 1 && password.reference() != 2;
    return (WrongPasswordException) (counts ? after(wrong, Core.TRY_SPENT) : wrong);
  }

  /**
   * The exception that has this {@link Problem#code}. The exceptions of pace-desktop and pace-eac
   * have public constructors instead.
   *
   * @throws IllegalArgumentException if no {@link PaceException} has that code
   */
  public static PaceException failure(String code) {
    Core core = Core.get();
    switch (code) {
      case "link-lost":
        return linkLost(Step.READ_BINARY);
      case "try-may-be-spent":
        return after(linkLost(Step.MUTUAL_AUTHENTICATION), Core.TRY_SPENT);
      case "pin-may-be-changed":
        return after(linkLost(Step.PIN_MANAGEMENT), Core.PIN_CHANGED);
      case "puk-use-may-be-spent":
        return after(linkLost(Step.PIN_MANAGEMENT), Core.PUK_USE_SPENT);
      case "wrong-password":
        return wrongPassword(Password.can("000000"), NO_COUNT);
      case "suspended":
        return pinState(TRIES_LEFT | 1);
      case "blocked":
        return pinState(TRIES_LEFT);
      case "deactivated":
        return pinState(Response.DEACTIVATED);
      case "not-entered":
        return core.notEntered(Step.PACE_IN_READER, "the entry was cancelled", true);
      case "no-pace":
        return noSuiteIn("3100");
      case "no-usable-suite":
        return noSuiteIn(CARD_ACCESS);
      case "not-found":
        return inRead(CardFault.REFUSED, Response.FILE_NOT_FOUND, "to read");
      case "access-denied":
        return inRead(CardFault.REFUSED, Response.ACCESS_DENIED, "to read");
      case "refused":
        return inRead(CardFault.REFUSED, Response.CONDITIONS_NOT_MET, "to read");
      case "session-lost":
        return inRead(CardFault.SESSION_LOST, Response.OK, "the answer's MAC is wrong");
      case "malformed":
        return inRead(CardFault.MALFORMED, Response.OK, "the file ends early");
      case "not-authentic":
        return core.notAuthentic(Step.MUTUAL_AUTHENTICATION, "its token is wrong");
      case "failure":
        return core.readerFailure(Step.PACE_IN_READER, "the reader has failed");
      default:
        throw new IllegalArgumentException("No PaceException has the code " + code);
    }
  }

  private static Grade gradeOf(Verdict verdict) {
    switch (verdict) {
      case GENUINE:
        return Grade.PROVED;
      case SIGNED_ONLY:
        return Grade.PASSED;
      default:
        return Grade.valueOf(verdict.name());
    }
  }

  /** The value inside these tags, the outermost first. */
  private static byte[] nested(byte[] value, int... tags) {
    byte[] object = value;
    for (int i = tags.length - 1; i >= 0; i--) {
      object = TlvWriter.encode(tags[i], object);
    }
    return object;
  }

  private static PaceException linkLost(Step step) {
    Command any = Command.parse(new byte[4]);
    return Core.get().failure(step, new CardFault(new IOException("Tag was lost."), any, false));
  }

  private static PaceException after(PaceException failure, int effect) {
    return Core.get().afterEffect(failure.step(), failure, effect);
  }

  private static PaceException pinState(int status) {
    return Core.get()
        .passwordFailure(Step.SET_AT, status, Password.pin("0000".toCharArray()), false);
  }

  private static PaceException inRead(int kind, int status, String problem) {
    return Core.get().failure(Step.READ_BINARY, new CardFault(kind, status, problem));
  }

  private static PaceException noSuiteIn(String cardAccess) {
    try {
      CardAccess.parse(Bytes.fromHex(cardAccess))
          .preferredSuite(PaceOptions.defaults().withSuiteFilter(suite -> false));
    } catch (PaceException expected) {
      return expected;
    }
    throw new AssertionError("A filter that accepts nothing left a suite");
  }
}
