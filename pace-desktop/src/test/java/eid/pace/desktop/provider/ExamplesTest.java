package eid.pace.desktop.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.Algorithms;
import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.WrongPasswordException;
import examples.BigIntegerDh;
import examples.ChoosingProviders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples of docs/providers.md. */
class ExamplesTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  private final Properties vector = new Properties();
  private int commands;

  @ParameterizedTest
  @ValueSource(strings = {"ChoosingProviders", "BigIntegerDh"})
  void theManualQuotesTheFile(String name) throws IOException {
    String source =
        Files.readString(ROOT.resolve("pace-desktop/src/test/java/examples/" + name + ".java"));
    String manual = Files.readString(ROOT.resolve("docs/providers.md"));
    assertTrue(manual.contains("```java\n" + source + "```\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dh-gm-modp1024-160-aes128", "ecdh-gm-p256-aes128"})
  void theThirdPartyProviderReproducesAHandshake(String name) throws IOException {
    load(name);
    ByteBuffer secrets =
        ByteBuffer.wrap(
            HexFormat.of()
                .parseHex(
                    vector.getProperty("map_terminal_private")
                        + vector.getProperty("terminal_private")));
    establish(
        new PaceTerminal(secrets::get, Algorithms.defaults().withGroupProvider(new BigIntegerDh())),
        command -> {
          commands++;
          assertArrayEquals(bytes("apdu." + commands + ".command"), command);
          return bytes("apdu." + commands + ".response");
        });
    assertEquals(5, commands);
  }

  /** Its keys are random, so a recording can take it only as far as the tokens. */
  @Test
  void theChosenProvidersRunEveryStep() throws IOException {
    load("ecdh-gm-brainpoolp256r1-aes128");
    CardTransport card =
        command -> ++commands < 5 ? bytes("apdu." + commands + ".response") : new byte[] {0x63, 0};
    assertThrows(WrongPasswordException.class, () -> establish(ChoosingProviders.terminal(), card));
    assertEquals(5, commands);
  }

  private void establish(PaceTerminal terminal, CardTransport card) throws IOException {
    String text = new String(bytes("password"), StandardCharsets.US_ASCII);
    int reference = bytes("password_ref")[0];
    int birth = text.length() - 14;
    Password password =
        reference == 1
            ? Password.mrz(
                text.substring(0, birth - 1),
                text.substring(birth, birth + 6),
                text.substring(birth + 7, birth + 13))
            : Password.custom(reference, text.toCharArray());
    CardAccess cardAccess = CardAccess.parse(bytes("ef_cardaccess"));
    terminal.establish(card, password, PaceOptions.defaults().withCardAccess(cardAccess)).close();
  }

  private void load(String name) throws IOException {
    try (var in = Files.newInputStream(ROOT.resolve("test-vectors/" + name + ".properties"))) {
      vector.load(in);
    }
  }

  private byte[] bytes(String key) {
    return HexFormat.of().parseHex(vector.getProperty(key));
  }
}
