package eid.pace.eac;

import static eid.pace.internal.iso7816.TlvWriter.encode;

import eid.pace.CardRefusedException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.document.internal.verify.Finding;
import eid.pace.eac.EidValue.Status;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks the eID application, once the chip has proved itself. Whatever the card withholds or garbles
 * becomes a finding that lowers the verdict.
 */
final class EidApplication {
  private static final String APPLICATION_ID = "E80704007F00070302";
  private static final int SET_AT = 0x002241A4;
  private static final int GENERAL_AUTHENTICATE = 0x00860000;
  private static final int VERIFY = 0x80208000;
  private static final int READ_BY_SHORT_ID = 0x00B08000;
  private static final int FIRST_FILE = 0x0100;

  /** The tags of the first sector's key and identifier. Those of the second are 2 higher. */
  private static final int SECTOR_KEY = 0xA0;

  private static final int IDENTIFIER = 0x81;
  private static final int SHORTEST_HASH = 20;

  private final SecureChannel channel;
  private final SignedInfos signed;
  private final List<Finding> findings = new ArrayList<>();

  /** Until a short id has led to a file, "not found" may mean that the card has no such ids. */
  private boolean knowsShortIds;

  EidApplication(SecureChannel channel, SignedInfos signed) {
    this.channel = channel;
    this.signed = signed;
  }

  /** Fills in the answers that are open, and says what came of each. */
  List<Finding> ask(Answers answers, TerminalCredentials credentials)
      throws PaceException, EacException {
    try {
      channel.selectApplication(Bytes.fromHex(APPLICATION_ID));
    } catch (CardRefusedException e) {
      findings.add(Finding.incomplete("eid-application", e.getMessage()));
      return findings;
    }
    answers.age = verify(answers.age, "age", Questions.AGE);
    answers.validity = verify(answers.validity, "validity", Questions.VALIDITY);
    answers.community = verify(answers.community, "community", Questions.COMMUNITY);
    if (credentials.revocationSector != null) {
      answers.revocationId = identify("revocation-id", credentials.revocationSector, false);
    }
    for (Map.Entry<Right, EidValue<byte[]>> entry : answers.files.entrySet()) {
      if (!Answers.isOpen(entry.getValue())) {
        continue;
      }
      if (entry.getKey() != Right.PSEUDONYM) {
        entry.setValue(group(entry.getKey()));
      } else if (credentials.pseudonymSector != null) {
        entry.setValue(identify("pseudonym", credentials.pseudonymSector, true));
      }
    }
    return findings;
  }

  private EidValue<Boolean> verify(EidValue<Boolean> before, String name, int question)
      throws PaceException, EacException {
    if (!Answers.isOpen(before)) {
      return before;
    }
    int status = Commands.send(channel, VERIFY, encode(Tlv.OID, Questions.oid(question))).status;
    return status == Response.OK || status == Response.AUTHENTICATION_FAILED
        ? EidValue.of(status == Response.OK)
        : refused(name, "to answer", status);
  }

  EidValue<byte[]> identify(String name, SectorKey sector, boolean authorizedOnly)
      throws PaceException, EacException {
    try {
      byte[] template = signed.identificationTemplate(sector.oid, authorizedOnly);
      if (template == null) {
        return missing(Status.ABSENT, name, "The card has no key that fits the sector key.");
      }
      Response response = Commands.send(channel, SET_AT, template);
      if (response.isOk()) {
        byte[] data =
            encode(
                Commands.DYNAMIC_DATA, encode(SECTOR_KEY + 2 * sector.position, sector.contents));
        int expected =
            data.length > Command.MAX_SHORT_DATA
                ? Command.MAX_RESPONSE
                : Command.MAX_SHORT_RESPONSE;
        response = Commands.send(channel, GENERAL_AUTHENTICATE, data, expected);
      }
      if (!response.isOk()) {
        return refused(name, "Restricted Identification", response.status);
      }
      Tlv identifier =
          Tlv.only(Commands.DYNAMIC_DATA, response.data).get(IDENTIFIER + 2 * sector.position);
      if (identifier.length() < SHORTEST_HASH) {
        throw new BadDataException("the identifier is shorter than any hash");
      }
      return EidValue.of(identifier.value());
    } catch (BadDataException e) {
      return missing(Status.FAILED, name, "It is malformed: " + e.getMessage() + ".");
    }
  }

  private EidValue<byte[]> group(Right right) throws PaceException, EacException {
    int number = right.eidGroup();
    String name = "dg" + number;
    try {
      Response response = read(number);
      if (response.status == Response.FILE_NOT_FOUND) {
        return signed.lists(number)
            ? missing(Status.ABSENT, name, "EF.CardSecurity lists it, and the card withholds it.")
            : EidValue.missing(Status.ABSENT);
      }
      if (!response.isOk()) {
        return refused(name, "to give it", response.status);
      }
      if (signed.contradicts(number, response.data)) {
        findings.add(Finding.invalid(name, "Its hash is not the one in EF.CardSecurity."));
        return EidValue.missing(Status.FAILED);
      }
      DataGroups.parse(number, response.data, DataGroups.parserFor(right));
      return EidValue.of(response.data);
    } catch (BadDataException | MalformedResponseException e) {
      return missing(Status.FAILED, name, "It is malformed: " + e.getMessage() + ".");
    }
  }

  /** One command serves nearly every group. A long one, or a fussy card, takes the general way. */
  private Response read(int number) throws PaceException, EacException {
    Response first =
        Commands.send(
            channel, READ_BY_SHORT_ID | number << 8, Bytes.EMPTY, Command.MAX_SHORT_RESPONSE);
    boolean notFound = first.status == Response.FILE_NOT_FOUND;
    knowsShortIds |= first.data.length > 0;
    if ((notFound && knowsShortIds) || first.status == Response.ACCESS_DENIED) {
      return first;
    }
    byte[] whole = first.isOk() || first.status == Response.END_OF_FILE ? whole(first.data) : null;
    try {
      return new Response(
          whole != null ? whole : channel.readFile(FIRST_FILE + number), Response.OK);
    } catch (CardRefusedException e) {
      boolean noOtherWay =
          notFound && Step.SELECT.equals(e.step()) && e.statusWord() != Response.ACCESS_DENIED;
      return noOtherWay ? first : new Response(Bytes.EMPTY, e.statusWord());
    }
  }

  /** The object at the start, without the padding that a file may have; null if it is cut. */
  private static byte @Nullable [] whole(byte[] start) {
    try {
      return Tlv.first(start).encoded();
    } catch (BadDataException cutShort) {
      return null;
    }
  }

  private <T> EidValue<T> refused(String name, String what, int status) {
    return missing(
        status == Response.ACCESS_DENIED ? Status.FORBIDDEN : Status.FAILED,
        name,
        "The card refused " + what + " " + Commands.status(status) + ".");
  }

  private <T> EidValue<T> missing(Status status, String name, String reason) {
    findings.add(Finding.incomplete(name, reason));
    return EidValue.missing(status);
  }
}
