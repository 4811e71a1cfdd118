package eid.pace.document.internal.trust;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.util.encoders.Base64;
import org.bouncycastle.util.encoders.DecoderException;

/** Finds the base64 objects in a text: PEM blocks, LDIF attributes, or the whole text as one. */
final class TextSource {
  /** Base64 adds a third, and there may be white space between. */
  private static final int MAX_LENGTH = Candidates.MAX_OBJECT_SIZE / 2 * 3;

  private static final Pattern PEM_MARK = Pattern.compile("-----(BEGIN|END) ([^-]{0,64})-----");
  private static final Pattern BASE64_LINE = Pattern.compile("[A-Za-z0-9+/=\\s]*+");
  private static final Pattern PKD_ATTRIBUTE =
      Pattern.compile(
          "(?:userCertificate|cACertificate|certificateRevocationList|pkdMasterListContent"
              + "|CscaMasterListData)(?:;binary)?:(:?)",
          Pattern.CASE_INSENSITIVE);

  private enum Inside {
    /** All so far is base64. */
    BARE_BASE64,
    OTHER_TEXT,
    PEM_BLOCK,
    LDIF_LINE
  }

  private final String source;
  private final Lines lines;
  private final Candidates candidates;
  private final StringBuilder text = new StringBuilder();
  private Inside inside = Inside.BARE_BASE64;
  private int firstLine;
  private boolean foundAny;

  private TextSource(String source, InputStream in, Candidates candidates) {
    this.source = source;
    this.lines = new Lines(in, MAX_LENGTH);
    this.candidates = candidates;
  }

  /** Returns whether the text held any object, sound or not. */
  static boolean read(String source, InputStream in, Candidates candidates) throws IOException {
    TextSource reader = new TextSource(source, in, candidates);
    for (String line = reader.lines.next(); line != null; line = reader.lines.next()) {
      reader.take(line);
    }
    // Every object that is long enough to be one of ours starts with 30 8x.
    if (reader.inside == Inside.BARE_BASE64 && reader.text.indexOf("MI") == 0) {
      reader.decode(source, 0, true);
    }
    reader.begin(Inside.OTHER_TEXT);
    return reader.foundAny;
  }

  private void take(String line) throws IOException {
    // Doubled line ends must not cut a value short, and the next entry starts a new line anyway.
    if (line.isEmpty()) {
      return;
    }
    if (line.contains("-----") && takePem(line)) {
      return;
    }
    if (inside == Inside.PEM_BLOCK
        || (inside == Inside.BARE_BASE64 && BASE64_LINE.matcher(line).matches())) {
      append(line.trim());
    } else if (inside == Inside.LDIF_LINE && line.charAt(0) == ' ') {
      append(line.substring(1));
    } else {
      begin(Inside.LDIF_LINE);
      append(line);
    }
  }

  /** A mark may stand anywhere in a line: joining files and pasting text both lose line ends. */
  private boolean takePem(String line) throws IOException {
    Matcher mark = PEM_MARK.matcher(line);
    int position = 0;
    while (mark.find()) {
      if (mark.group(1).equals("BEGIN")) {
        begin(Inside.PEM_BLOCK);
      } else if (inside == Inside.PEM_BLOCK) {
        append(line.substring(position, mark.start()));
        if (mark.group(2).contains("KEY")) {
          refuse("It is a key, and no certificate.");
        } else {
          decode(place(), 0, true);
        }
        inside = Inside.OTHER_TEXT;
      } else {
        begin(Inside.OTHER_TEXT);
        refuse("A PEM block ends here that has no BEGIN line.");
      }
      position = mark.end();
    }
    if (position > 0) {
      append(line.substring(position));
    }
    return position > 0;
  }

  /** Finishes what was being read, and starts the next thing at this line. */
  private void begin(Inside next) throws IOException {
    if (inside == Inside.PEM_BLOCK) {
      refuse("The PEM block has no END line.");
    } else if (inside == Inside.LDIF_LINE) {
      Matcher attribute = PKD_ATTRIBUTE.matcher(text);
      if (attribute.lookingAt()) {
        if (attribute.group(1).isEmpty()) {
          refuse("The LDIF attribute is not in base64, which two colons would mark.");
        } else {
          decode(place(), attribute.end(), false);
        }
      }
    }
    inside = next;
    firstLine = lines.number();
    text.setLength(0);
  }

  private void append(String more) {
    text.append(more, 0, Math.min(more.length(), MAX_LENGTH + 1 - text.length()));
  }

  private void decode(String place, int from, boolean given) throws IOException {
    foundAny = true;
    if (text.length() > MAX_LENGTH) {
      candidates.refuse(place, Candidates.TOO_LARGE);
      return;
    }
    byte[] object;
    try {
      object = Base64.decode(text.substring(from));
    } catch (DecoderException e) {
      candidates.refuse(place, "Its base64 is damaged.");
      return;
    }
    candidates.add(place, object, given);
  }

  private void refuse(String reason) throws IOException {
    foundAny = true;
    candidates.refuse(place(), reason);
  }

  private String place() {
    return source + ", line " + firstLine;
  }
}
