package eid.pace.system;

import static eid.pace.internal.iso7816.TlvWriter.append;
import static eid.pace.internal.iso7816.TlvWriter.encode;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/**
 * An identity card with one data group, whose every key, signature check and MAC is OpenPACE's.
 * This class only moves the bytes between APDUs and openpace_chip.c.
 */
final class OpenPaceChip implements CardTransport, AutoCloseable {
  static final String PIN = "246801";
  static final String FAMILY_NAME = "SPECIMEN";

  private static final HexFormat HEX = HexFormat.of();
  private static final int SHORT_ID = 0x80;

  private final Process process;
  private final int blockSize;
  private final DomainParameters group;
  private final Map<Integer, byte[]> files = new HashMap<>();
  private byte[] car;
  private byte[] selected;
  private byte[] terminalPaceKey;
  private byte[] announcedKey;
  private byte[] questions;
  private boolean terminalAccepted;
  private boolean chipProved;
  private String nextKeys;
  private int draws;

  /**
   * The chip's ephemeral PACE key, and the terminal's for Chip Authentication, as they were sent.
   */
  byte[] paceKey;

  byte[] terminalKey;

  OpenPaceChip(Path adapter, byte[] cardAccess, DomainParameters group, boolean aes)
      throws IOException {
    this.process =
        new ProcessBuilder(adapter.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    this.blockSize = aes ? 16 : 8;
    this.group = group;
    call("card-access", cardAccess);
    files.put(0x1C, cardAccess);
    files.put(5, encode(0x65, encode(0x0C, FAMILY_NAME.getBytes(UTF_8))));
  }

  /**
   * Draws a static key whose DH secret with the terminal has no leading zero, which OpenPACE drops.
   */
  byte[] newStaticKey(byte[] comingTerminalKey) throws IOException {
    byte[] key;
    do {
      key = draw("ca-key");
    } while (call("ca-secret", comingTerminalKey).length < group.prime().length);
    return key;
  }

  void personalize(byte[] cardSecurity, byte[] root, String rootName) throws IOException {
    files.put(0x1D, cardSecurity);
    call("ta-root", root);
    car = rootName.getBytes(US_ASCII);
  }

  @Override
  public byte[] transmit(byte[] bytes) throws IOException {
    Command command = Command.parse(bytes);
    try {
      byte[] response =
          (bytes[0] & 0x0C) == 0 ? answer(command).encode() : protect(answer(open(command)));
      if (nextKeys != null) {
        call(nextKeys);
        nextKeys = null;
      }
      return response;
    } catch (BadDataException e) {
      throw new AssertionError(HEX.formatHex(bytes), e);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private Response answer(Command command) throws IOException, BadDataException {
    Tlv objects = Tlv.first(encode(Tlv.SET, command.data));
    if ((command.header >> 16 & 0xFF) == 0xB0) {
      return read(command);
    }
    switch (command.header) {
      case 0x00A4020C -> selected = files.get(command.data[1] & 0xFF);
      case 0x10860000, 0x00860000 -> {
        return new Response(encode(0x7C, authenticate(objects.get(0x7C).child())), Response.OK);
      }
      case 0x002A00BE -> {
        return status(attempt("ta-certificate", encode(0x7F21, command.data)) != null);
      }
      case 0x002281A4 -> {
        announcedKey = objects.get(0x91).value();
        questions = objects.get(0x67).encoded();
      }
      case 0x00840000 -> {
        return new Response(call("ta-challenge"), Response.OK);
      }
      case 0x00820000 -> {
        byte[] id = compress("pace-compress", paceKey);
        terminalAccepted = attempt("ta-verify", announcedKey, id, questions, command.data) != null;
        return status(terminalAccepted);
      }
      case 0x80208000, 0x00A4040C -> assertTrue(chipProved);
      default -> assertEquals(0x22, command.header >> 16);
    }
    return status(true);
  }

  private byte[] authenticate(Tlv object) throws IOException {
    if (object == null) {
      return encode(0x80, call("pace-nonce", PIN.getBytes(US_ASCII)));
    }
    byte[] value = object.value();
    switch (object.tag()) {
      case 0x81:
        return encode(0x82, call("pace-map", value));
      case 0x83:
        terminalPaceKey = value;
        do {
          paceKey = draw("pace-key");
        } while (!startsWithZero(paceKey)
            || call("pace-agree", value).length < group.prime().length);
        return encode(0x84, paceKey);
      case 0x85:
        nextKeys = "pace-start";
        return append(encode(0x86, call("pace-tokens", value, terminalPaceKey)), 0x87, car);
      default:
        terminalKey = value;
        assertTrue(terminalAccepted);
        assertArrayEquals(compress("ca-compress", value), announcedKey);
        byte[] proof = call("ca-prove", value);
        chipProved = true;
        nextKeys = "ca-start";
        return append(encode(0x81, Bytes.slice(proof, 0, 8)), 0x82, Bytes.slice(proof, 8, 8));
    }
  }

  /** A DH value travels without its leading zeros. */
  boolean startsWithZero(byte[] key) {
    return group.isEllipticCurve() ? key[1] == 0 : key.length < group.prime().length;
  }

  /** OpenPACE drops the leading zeros of an x-coordinate, which the standard keeps. */
  private byte[] compress(String operation, byte[] key) throws IOException {
    byte[] compressed = call(operation, key);
    return group.isEllipticCurve() ? Bytes.leftPad(compressed, group.prime().length) : compressed;
  }

  private Response read(Command command) {
    int offset = command.header & 0xFFFF;
    if (offset >> 8 >= SHORT_ID) {
      selected = files.get((offset >> 8) - SHORT_ID);
      offset &= 0xFF;
    }
    int length = Math.min(command.expected, selected.length - offset);
    return new Response(Bytes.slice(selected, offset, length), Response.OK);
  }

  private Command open(Command command) throws IOException, BadDataException {
    call("count");
    Tlv objects = Tlv.first(encode(Tlv.SET, command.data));
    byte[] covered =
        Bytes.concat(
            pad(command.headerBytes()), Arrays.copyOf(command.data, command.data.length - 10));
    assertArrayEquals(call("mac", pad(covered)), objects.get(0x8E).value());
    byte[] data = Bytes.EMPTY;
    if (objects.find(0x87) != null) {
      byte[] cryptogram = objects.get(0x87).value();
      data = call("decrypt", Arrays.copyOfRange(cryptogram, 1, cryptogram.length));
      data = HEX.parseHex(HEX.formatHex(data).replaceFirst("80(00)*$", ""));
    }
    Tlv le = objects.find(0x97);
    return new Command(
        command.header & ~0x0C000000, data, le == null ? 0 : (le.value()[0] - 1 & 0xFF) + 1);
  }

  private byte[] protect(Response plain) throws IOException {
    call("count");
    byte[] objects =
        plain.data.length == 0
            ? Bytes.EMPTY
            : encode(0x87, Bytes.concat(new byte[] {1}, call("encrypt", pad(plain.data))));
    objects = append(objects, 0x99, new Response(Bytes.EMPTY, plain.status).encode());
    return new Response(append(objects, 0x8E, call("mac", pad(objects))), plain.status).encode();
  }

  private byte[] pad(byte[] data) {
    byte[] padded = Arrays.copyOf(data, (data.length / blockSize + 1) * blockSize);
    padded[data.length] = (byte) 0x80;
    return padded;
  }

  private static Response status(boolean accepted) {
    return new Response(Bytes.EMPTY, accepted ? Response.OK : Response.AUTHENTICATION_FAILED);
  }

  /** One draw in 256 or more has a leading zero, so a search this long is stuck. */
  private byte[] draw(String operation) throws IOException {
    assertTrue(++draws < 8000, "OpenPACE draws no key with a leading zero");
    return call(operation);
  }

  private byte[] call(String operation, byte[]... arguments) throws IOException {
    byte[] result = attempt(operation, arguments);
    assertNotNull(result, "OpenPACE failed in " + operation);
    return result;
  }

  /** Null if OpenPACE refuses. */
  private byte[] attempt(String operation, byte[]... arguments) throws IOException {
    StringBuilder line = new StringBuilder(operation);
    for (byte[] argument : arguments) {
      line.append(' ').append(argument.length == 0 ? "-" : HEX.formatHex(argument));
    }
    process.outputWriter().append(line).append('\n').flush();
    String answer = process.inputReader().readLine();
    assertNotNull(answer, "the adapter has ended in " + operation);
    return answer.equals("failed") ? null : HEX.parseHex(answer);
  }
}
