package eid.pace.cli.internal.output;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;

/** Writes one JSON object in ASCII, member by member, so that a long one is never held whole. */
final class JsonStream {
  private static final Gson STYLE =
      new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping().create();

  private final PrintWriter out;
  private final JsonWriter json;
  private boolean inList;

  JsonStream(PrintWriter out) throws IOException {
    this.out = out;
    json = STYLE.newJsonWriter(new Ascii(out));
    json.beginObject();
  }

  void members(JsonObject members) throws IOException {
    endList();
    for (Map.Entry<String, JsonElement> member : members.entrySet()) {
      STYLE.toJson(member.getValue(), json.name(member.getKey()));
    }
  }

  void startList(String name) throws IOException {
    endList();
    json.name(name).beginArray();
    inList = true;
  }

  void item(JsonElement item) {
    STYLE.toJson(item, json);
  }

  void end() throws IOException {
    endList();
    json.endObject();
    out.println();
    out.flush();
  }

  private void endList() throws IOException {
    if (inList) {
      json.endArray();
      inList = false;
    }
  }

  /** Escapes a long string in slices, where {@link Writer} would copy all of it. */
  private static final class Ascii extends Writer {
    private static final int SLICE = 8192;

    private final PrintWriter out;

    Ascii(PrintWriter out) {
      this.out = out;
    }

    @Override
    public void write(String text, int offset, int length) {
      int end = offset + length;
      for (int at = offset; at < end; at += SLICE) {
        out.write(SafeText.ascii(text.substring(at, Math.min(end, at + SLICE))));
      }
    }

    @Override
    public void write(char[] text, int offset, int length) {
      write(new String(text, offset, length), 0, length);
    }

    @Override
    public void flush() {
      out.flush();
    }

    @Override
    public void close() {
      flush();
    }
  }
}
