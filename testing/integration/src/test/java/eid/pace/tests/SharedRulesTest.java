package eid.pace.tests;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardNotAuthenticException;
import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PasswordBlockedException;
import eid.pace.PasswordDeactivatedException;
import eid.pace.PasswordSuspendedException;
import eid.pace.SecureChannel;
import eid.pace.SessionLostException;
import eid.pace.Suite;
import eid.pace.WrongPasswordException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The tables of test-vectors/rules/, which the C port replays too. */
class SharedRulesTest {
  private static final Path VECTORS = Path.of(System.getProperty("project.root"), "test-vectors");
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final Map<String, Class<?>> FAILURES =
      Map.ofEntries(
          Map.entry("wrong-password", WrongPasswordException.class),
          Map.entry("suspended", PasswordSuspendedException.class),
          Map.entry("blocked", PasswordBlockedException.class),
          Map.entry("deactivated", PasswordDeactivatedException.class),
          Map.entry("refused", CardRefusedException.class),
          Map.entry("malformed", MalformedResponseException.class),
          Map.entry("bad-key", MalformedResponseException.class),
          Map.entry("not-authentic", CardNotAuthenticException.class),
          Map.entry("link-lost", LinkLostException.class),
          Map.entry("no-pace", PaceNotOfferedException.class),
          Map.entry("no-usable-suite", NoUsableSuiteException.class));

  record Row(Properties vector, List<String> cells) {
    byte[] value(String key) {
      return HEX.parseHex(vector.getProperty(key));
    }

    boolean isBac() {
      return vector.containsKey("mrz_information");
    }

    @Override
    public String toString() {
      return cells.get(0);
    }
  }

  @ParameterizedTest
  @MethodSource
  void handshake(Row row) throws IOException {
    String password = row.cells.get(1);
    String outcome = row.cells.get(2);
    ScriptedCard card = new ScriptedCard(row, row.cells.get(4));
    if (outcome.equals("ok")) {
      assertTrue(establish(row, password, card).isOpen());
    } else {
      PaceException e = assertThrows(PaceException.class, () -> establish(row, password, card));
      assertEquals(FAILURES.get(outcome), e.getClass(), e.getMessage());
      assertEquals(row.cells.get(3), e.tryMayBeSpent() ? "spent" : "safe");
    }
    card.verify();
  }

  @ParameterizedTest
  @MethodSource
  void cardAccess(Row row) throws IOException {
    String outcome = row.cells.get(1);
    byte[] file = HEX.parseHex(row.cells.get(2));
    if (FAILURES.containsKey(outcome)) {
      assertEquals(
          FAILURES.get(outcome), assertThrows(PaceException.class, () -> choice(file)).getClass());
    } else {
      assertEquals(outcome, choice(file));
    }
  }

  @ParameterizedTest
  @MethodSource
  void channel(Row row) throws IOException {
    byte[] command = HEX.parseHex(row.cells.get(1));
    String outcome = row.cells.get(2);
    ScriptedCard card = new ScriptedCard(row, row.isBac() ? ". ." : ". . . . .");
    SecureChannel channel = establish(row, row.isBac() ? "mrz" : "can", card);
    if (outcome.equals("bad-command")) {
      assertThrows(IllegalArgumentException.class, () -> channel.transmit(command));
    } else {
      card.protectedAnswer = HEX.parseHex(row.cells.get(3));
      if (outcome.equals("closed")) {
        assertThrows(SessionLostException.class, () -> channel.transmit(command));
        assertFalse(channel.isOpen());
      } else {
        assertArrayEquals(HEX.parseHex(outcome), channel.transmit(command));
      }
    }
    card.verify();
  }

  static List<Row> handshake() throws IOException {
    return rows("handshake");
  }

  static List<Row> cardAccess() throws IOException {
    return rows("card-access");
  }

  static List<Row> channel() throws IOException {
    return rows("channel");
  }

  private static List<Row> rows(String table) throws IOException {
    List<String> lines = Files.readAllLines(VECTORS.resolve("rules/" + table + ".txt"));
    lines.removeIf(line -> line.isEmpty() || line.startsWith("#"));
    assertEquals("format_version = 1", lines.remove(0));
    List<Row> rows = new ArrayList<>();
    Properties vector = null;
    for (String line : lines) {
      if (line.startsWith("vector = ")) {
        Path file = VECTORS.resolve(line.replace("vector = ", "") + ".properties");
        vector = new Properties();
        vector.load(new StringReader(Files.readString(file)));
      } else {
        rows.add(new Row(vector, Arrays.stream(line.split("\\|")).map(String::strip).toList()));
      }
    }
    return rows;
  }

  private static String choice(byte[] file) throws PaceException {
    Suite suite = CardAccess.parse(file).preferredSuite(PaceOptions.defaults());
    return (suite.isIntegratedMapping() ? "im-" : "gm-")
        + (suite.isAes() ? "aes" + suite.keyBits() : "3des")
        + "-"
        + suite.parameterId();
  }

  private static SecureChannel establish(Row row, String password, CardTransport card)
      throws PaceException {
    String drawn =
        Stream.of(
                "map_terminal_private",
                "map_nonce_t",
                "terminal_private",
                "rnd_terminal",
                "k_terminal")
            .map(key -> row.vector.getProperty(key, ""))
            .collect(Collectors.joining());
    ByteBuffer random = ByteBuffer.wrap(HEX.parseHex(drawn));
    PaceOptions options =
        row.isBac()
            ? PaceOptions.defaults().withBacAllowed(true)
            : PaceOptions.defaults()
                .withCardAccess(CardAccess.parse(row.value("ef_cardaccess")))
                .withLastTryAllowed(password.endsWith(" last"));
    return new PaceTerminal(random::get)
        .establish(card, password(row, password.replace(" last", "")), options);
  }

  private static Password password(Row row, String kind) {
    String text = new String(row.value(row.isBac() ? "mrz_information" : "password"), US_ASCII);
    return switch (kind) {
      case "mrz" ->
          Password.mrz(text.substring(0, 9), text.substring(10, 16), text.substring(17, 23));
      case "can" -> Password.can(text);
      case "pin" -> Password.pin(text.toCharArray());
      case "puk" -> Password.puk(text.toCharArray());
      default -> Password.custom(Integer.parseInt(kind, 16), text.toCharArray());
    };
  }

  /** Gives a row's answers. It has no files, so that the way to BAC is free. */
  private static final class ScriptedCard implements CardTransport {
    private static final Pattern VALUE = Pattern.compile("\\{(\\w+)}");

    private final Row row;
    private final Deque<String> words;
    private final List<String> sent = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();
    private int number = 1;
    private boolean repeated;
    private byte[] protectedAnswer;

    ScriptedCard(Row row, String answers) {
      this.row = row;
      this.words = new ArrayDeque<>(List.of(answers.split(" ")));
    }

    @Override
    public byte[] transmit(byte[] command) throws IOException {
      String text = HEX.formatHex(command);
      if (protectedAnswer != null) {
        return protectedAnswer;
      }
      if (text.startsWith("00A4") || text.startsWith("00B0")) {
        return HEX.parseHex(text.startsWith("00A404") ? "9000" : "6A82");
      }
      sent.add(withoutReference(text));
      String word = words.poll();
      if (word != null) {
        String recorded = withoutReference(row.vector.getProperty("apdu." + number + ".command"));
        expected.add(repeated && row.isBac() ? recorded.replaceFirst("..$", "00") : recorded);
      }
      if (word == null || word.equals("lost")) {
        throw new IOException("the card is gone");
      }
      repeated = word.startsWith("+");
      String answer =
          word.equals(".")
              ? row.vector.getProperty("apdu." + number + ".response")
              : VALUE
                  .matcher(word.replace("+", ""))
                  .replaceAll(key -> row.vector.getProperty(key.group(1)));
      number += repeated ? 0 : 1;
      return HEX.parseHex(answer);
    }

    /** Afterwards, because the terminal would catch a failed assertion as the transport's fault. */
    void verify() {
      assertEquals(expected, sent);
      assertEquals(List.of(), List.copyOf(words), "answers that no command asked for");
    }

    private static String withoutReference(String command) {
      return command.replaceFirst("^(0022C1A4.{26}8301)..", "$1");
    }
  }
}
