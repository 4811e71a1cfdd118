package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.flipped;
import static eid.pace.eac.Fixtures.noonOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.PaceTerminal;
import eid.pace.SecureChannel;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.eac.EidValue.Status;
import eid.pace.internal.friend.Core;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.sec.ECPrivateKey;
import org.bouncycastle.asn1.teletrust.TeleTrusTObjectIdentifiers;
import org.junit.jupiter.api.Test;

/** Our commands against those that independent cards and terminals have exchanged. */
class RecordingsTest {
  private static final int READ_BINARY = 0xB0;
  private static final int SELECT = 0xA4;

  @Test
  void readsPersoSimByteForByte() throws Exception {
    Vector vector = new Vector("persosim-eac2");
    PlainRecording recording = new PlainRecording(vector, "apdu");
    EidResult result = readPersoSim(vector, recording, vector.bytes("ef_cardsecurity"));

    assertEquals(41, recording.played());
    assertEquals(
        Verdict.UNKNOWN_ISSUER, result.verdict(), result.verification().checks().toString());
    assertEquals("ID", result.documentType().get());
    assertEquals("D", result.issuingState().get());
    assertEquals("2035-06-30", result.dateOfExpiry().get().toString());
    assertEquals("ERIKA MUSTERMANN", result.givenNames().get() + " " + result.familyName().get());
    assertEquals("", result.artisticName().get() + result.academicTitle().get());
    assertEquals("1984-08-12", result.dateOfBirth().get().toString());
    assertEquals("BERLIN", result.placeOfBirth().get().text());
    assertEquals("D", result.nationality().get());
    assertEquals("GABLER", result.birthName().get());
    Place home = result.addresses().get().get(0);
    assertEquals("HEIDESTRA\u1E9EE 17", home.street());
    assertEquals("51147 K\u00D6LN D", home.postalCode() + " " + home.city() + " " + home.country());
    assertEquals("02760503150000", result.communityId().get());
    for (EidValue<?> value :
        List.of(
            result.sex(),
            result.optionalData(),
            result.writtenSignature(),
            result.dateOfIssue(),
            result.residencePermit1(),
            result.residencePermit2(),
            result.phoneNumber(),
            result.emailAddress())) {
      assertEquals(Status.ABSENT, value.status());
    }
    assertTrue(
        result.ageReached().get()
            && result.documentValid().get()
            && result.livesInCommunity().get());
    assertArrayEquals(vector.bytes("ri.1.identifier"), result.revocationId().get());
    assertArrayEquals(vector.bytes("ri.2.identifier"), result.pseudonym().get());
  }

  @Test
  void neverAsksAChipWhoseKeyWasSwapped() throws Exception {
    Vector vector = new Vector("persosim-eac2");
    String forged =
        vector
            .hex("ef_cardsecurity")
            .replace(vector.hex("ca_chip_public"), vector.hex("ri.1.sector_public"));
    PlainRecording recording = new PlainRecording(vector, "apdu");
    EidResult result = readPersoSim(vector, recording, HEX.parseHex(forged));
    assertEquals(Verdict.INVALID, result.verdict());
    assertEquals(Status.FAILED, result.familyName().status());
    assertEquals(9, recording.played());
  }

  /** The example's ECDSA signature had a random nonce, so the signer hands it back. */
  @Test
  void authenticatesAsInTheEllipticExampleOfTheBsi() throws Exception {
    Vector vector = new Vector("bsi-eac-ecdh-ta-ca");
    PlainRecording recording = new PlainRecording(vector, "sm");
    SecureChannel channel = recording.channel(null);
    ChipOffer offer =
        ChipOffer.in(SecurityInfos.ofCardSecurity(vector.bytes("ef_cardsecurity")).encoded());
    TerminalSigner key = TerminalSigners.fromPkcs8(vector.bytes("ta_terminal_private_key_der"));
    new TerminalAuthentication(channel)
        .runVersion2(
            withRecordedSignature(vector, key),
            offer.compress(vector.bytes("ca_terminal_public")),
            Bytes.EMPTY);
    assertEquals(7, recording.played());
    for (Command command : offer.commands(vector.bytes("ca_terminal_public"), 255)) {
      channel.transmit(command.encode());
    }
    assertEquals(9, recording.played());
  }

  @Test
  void signsAsInTheRsaExampleOfTheBsi() throws Exception {
    Vector vector = new Vector("bsi-eac-dh-ta-ca");
    ChipOffer offer =
        ChipOffer.in(SecurityInfos.ofCardSecurity(vector.bytes("ef_cardsecurity")).encoded());
    byte[] message =
        TerminalAuthentication.message(
            offer.compress(vector.bytes("chip_public")),
            vector.bytes("ta_challenge"),
            offer.compress(vector.bytes("ca_terminal_public")),
            Bytes.EMPTY);
    TerminalSigner key = TerminalSigners.fromPkcs8(vector.bytes("ta_terminal_private_key_der"));
    assertArrayEquals(
        vector.bytes("ta_signature"),
        TerminalCredentials.of(CertificateChain.of(vector.certificates()), key).sign(message));
  }

  @Test
  void sendsVersion1AsJmrtdDoes() throws Exception {
    Vector vector = new Vector("ta1-jmrtd");
    PlainRecording recording = new PlainRecording(vector, "apdu");
    TerminalCredentials credentials = withRecordedSignature(vector, brainpoolKey(vector));
    TerminalAuthentication steps = new TerminalAuthentication(recording.channel(null));
    steps.sendChain(List.of("NLISCA00001"), credentials.chain().certificates());
    steps.finishVersion1(
        credentials, vector.bytes("ta_id_chip"), vector.bytes("ta_compressed_terminal_key"));
    assertEquals(7, recording.played());
  }

  @Test
  void getsTheIdentifierOfAusweisAppsCard() throws Exception {
    Vector vector = new Vector("ri-ausweisapp");
    Pki pki = new Pki();
    CertificateChain chain =
        pki.chainTo(
            pki.verifier
                .certify(pki.terminal)
                .extension(2, vector.bytes("sector_key_hash"))
                .sign());
    SignedInfos signed =
        new SignedInfos(
            HEX.parseHex("31193017060A" + vector.hex("protocol_oid") + "3009020101020101010100"));
    PlainRecording recording = new PlainRecording(vector, "apdu");
    // AusweisApp's extended Le is 0100. Ours is 0000, as in the recording of PersoSim.
    CardTransport card =
        command -> recording.transmit(command[4] == 0 ? flipped(command, -2) : command);
    EidValue<byte[]> identifier =
        new EidApplication(Core.get().unprotected(card, null, null, null, null), signed)
            .identify(
                "revocation-id",
                SectorKey.namedBy(chain, vector.bytes("sector_key_object")),
                false);
    assertArrayEquals(vector.bytes("identifier"), identifier.get());
  }

  /** The recording starts after PACE, and leaves out the reading of EF.CardSecurity. */
  private static EidResult readPersoSim(
      Vector vector, PlainRecording recording, byte[] cardSecurity) throws Exception {
    byte[] cardAccess = SecurityInfos.ofCardSecurity(vector.bytes("ef_cardsecurity")).encoded();
    CardTransport card =
        command ->
            recording.played() == 9 && isFileCommand(command)
                ? serve(cardSecurity, command)
                : recording.transmit(command);
    TerminalCredentials credentials =
        TerminalCredentials.of(CertificateChain.of(vector.certificates()), brainpoolKey(vector))
            .withDescription(CertificateDescription.parse(vector.bytes("certificate_description")))
            .withSectorKeys(
                vector.bytes("ri.1.sector_key_object"), vector.bytes("ri.2.sector_key_object"));
    EidRequest request =
        EidRequest.of(Rights.parse(vector.bytes("chat")).toSet().toArray(Right[]::new))
            .withMinimumAge(18)
            .withCommunity("027605");
    assertArrayEquals(vector.bytes("chat"), request.rights().encoded());
    return new EidReader(TrustStore.builder().build(), credentials)
        .withTerminal(new PaceTerminal(ByteBuffer.wrap(vector.bytes("ca_terminal_private"))::get))
        .withTime(noonOf("2026-01-01"))
        .read(
            command -> serve(cardAccess, command),
            options ->
                Core.get()
                    .unprotected(card, null, vector.bytes("ta_id_chip"), vector.bytes("car"), null),
            request);
  }

  private static boolean isFileCommand(byte[] command) {
    return (command[1] & 0xFF) == READ_BINARY || (command[1] & 0xFF) == SELECT;
  }

  private static byte[] serve(byte[] file, byte[] bytes) {
    Command command = Command.parse(bytes);
    int offset = command.header & ((bytes[2] & 0x80) == 0 ? 0x7FFF : 0xFF);
    byte[] data =
        (bytes[1] & 0xFF) == SELECT
            ? Bytes.EMPTY
            : Arrays.copyOfRange(file, offset, Math.min(file.length, offset + command.expected));
    return new Response(data, Response.OK).encode();
  }

  private static TerminalSigner brainpoolKey(Vector vector) throws IOException {
    BigInteger secret = new BigInteger(1, vector.bytes("ta_terminal_private"));
    return TerminalSigners.fromPkcs8(
        new ECPrivateKey(256, secret, TeleTrusTObjectIdentifiers.brainpoolP256r1).getEncoded());
  }

  /** The library verifies that signature over its own message before it sends it. */
  private static TerminalCredentials withRecordedSignature(Vector vector, TerminalSigner key)
      throws EacException {
    return TerminalCredentials.of(
        CertificateChain.of(vector.certificates()),
        (algorithm, message) ->
            Arrays.equals(message, vector.bytes("ta_signed_data"))
                ? vector.bytes("ta_signature")
                : key.sign(algorithm, message));
  }
}
