package eid.pace.document;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import javax.imageio.ImageIO;

/** Writes a document's files in hex, and finds the public samples. */
final class Lds {
  static final HexFormat HEX = HexFormat.of().withUpperCase();
  static final Path ROOT = Path.of(System.getProperty("project.root"));

  static final String PASSPORT =
      "P<UTOQUILLFEATHER<<ODALYS<WREN<<<<<<<<<<<<<<ZX4K71M059UTO8703145F3509261<<<<<<<<<<<<<<06";

  /** 40 by 50 pixels in two tiles, with the bytes of the end marker in a comment. */
  static final String CODESTREAM =
      "FF4FFF5100290000000000280000003200000000000000000000002800000019"
          + "00000000000000000001070101FF6400060000FFD9"
          + "FF90000A0000000000120001FF9312FF7F34FF90000A0001000000180001FF93FF9100040000FF925678FFD9";

  static final String JP2_HEADER = "0000000C6A5020200D0A870A";

  private Lds() {}

  /** A data object, always with a length of two bytes. */
  static String object(String tag, String value) {
    return tag + "82" + HEX.toHexDigits((short) (value.length() / 2)) + value;
  }

  static String text(String tag, String text) {
    return object(tag, HEX.formatHex(text.getBytes(StandardCharsets.UTF_8)));
  }

  static String box(String type, String content) {
    return HEX.toHexDigits(8 + content.length() / 2)
        + HEX.formatHex(type.getBytes(StandardCharsets.US_ASCII))
        + content;
  }

  static byte[] dg1(String zone) {
    return HEX.parseHex(object("61", text("5F1F", zone)));
  }

  static byte[] dg2(String... records) {
    StringBuilder templates = new StringBuilder("02010" + records.length);
    for (String record : records) {
      templates.append(object("7F60", "A1088702010188020008" + record));
    }
    return HEX.parseHex(object("75", object("7F61", templates.toString())));
  }

  static String record19794(int featurePoints, String... images) {
    StringBuilder faces = new StringBuilder();
    for (String image : images) {
      String face =
          HEX.toHexDigits((short) featurePoints) + "00".repeat(26 + 8 * featurePoints) + image;
      faces.append(HEX.toHexDigits(4 + face.length() / 2)).append(face);
    }
    String lengthAndCount = HEX.toHexDigits(14 + faces.length() / 2) + "000" + images.length;
    return object("5F2E", "4641430030313000" + lengthAndCount + faces);
  }

  static String record39794(String image) {
    String block = object("80", image) + "A103800102";
    for (String tag : List.of("A0", "A0", "A1")) {
      block = object(tag, block);
    }
    String representations = object("A1", object("30", "800100" + block));
    return object("7F2E", object("A1", object("65", "A007800103810207E3" + representations)));
  }

  /** Noise, encoded by the JDK. */
  static String jpeg(int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, new Random(width).ints(width * height).toArray(), 0, width);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "jpeg", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return HEX.formatHex(out.toByteArray());
  }

  static Path shared(String name) {
    Path file = ROOT.resolve("../shared/vectors").resolve(name);
    assumeTrue(Files.exists(file) || "true".equals(System.getenv("CI")), "there is no " + file);
    return file;
  }

  static Properties sharedValues(String name) throws IOException {
    Properties values = new Properties();
    try (InputStream in = Files.newInputStream(shared(name))) {
      values.load(in);
    }
    return values;
  }

  static byte[] hex(Properties values, String name) {
    return HEX.parseHex(values.getProperty(name));
  }

  static byte[] sample(String name) throws IOException {
    return Files.readAllBytes(shared("authentication/lds/" + name));
  }
}
