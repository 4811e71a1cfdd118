package eid.pace.javame;

/** ASCII, whatever encoding the phone uses by default. */
final class Ascii {
  private Ascii() {}

  static byte[] bytes(String text) {
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) text.charAt(i);
    }
    return bytes;
  }

  static String text(byte[] bytes) {
    char[] text = new char[bytes.length];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) (bytes[i] & 0x7F);
    }
    return new String(text);
  }
}
