package eid.pace.document;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Base64;

/** The text forms in which certificates, lists and CRLs travel. */
final class Formats {
  private Formats() {}

  static String pem(String label, byte[] object) {
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(object);
    return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
  }

  static byte[] ldif(String attribute, byte[]... objects) {
    StringBuilder text = new StringBuilder("version: 1\n");
    for (byte[] object : objects) {
      String body = Base64.getMimeEncoder(76, new byte[] {'\n', ' '}).encodeToString(object);
      text.append("\ndn: o=specimen,dc=pkd\n" + attribute + ":: " + body + "\nobjectClass: top\n");
    }
    return text.toString().getBytes(US_ASCII);
  }
}
