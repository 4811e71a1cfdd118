package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import eid.pace.cli.internal.Names;
import eid.pace.cli.internal.output.Report;
import eid.pace.eac.EidValue;
import eid.pace.eac.Place;
import eid.pace.eac.Rights;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Shows the values of the eID application, as lines and under the JSON member {@code data}. */
final class EidRows {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  /** The longest identifier. Anything longer is an image, which a line only measures. */
  private static final int MAX_SHOWN_BYTES = 64;

  private final Report report;
  private final JsonObject data = new JsonObject();

  EidRows(Report report) {
    this.report = report;
    report.json().add("data", data);
  }

  /** The rights' names, as on the command line. */
  static JsonArray names(Rights rights) {
    JsonArray names = new JsonArray();
    rights.toSet().forEach(right -> names.add(Names.spelled(right.name())));
    return names;
  }

  void show(String label, String member, EidValue<?> value) {
    if (value.status() == EidValue.Status.NOT_REQUESTED) {
      return;
    }
    JsonObject json = new JsonObject();
    json.addProperty("status", value.status().toString());
    json.add("value", value.isPresent() ? json(value.get()) : JsonNull.INSTANCE);
    data.add(member, json);
    report.row(label, value.isPresent() ? text(value.get()) : "(" + value.status() + ")");
  }

  private static String text(Object value) {
    if (value instanceof Boolean answer) {
      return answer ? "yes" : "no";
    }
    if (value instanceof byte[] bytes) {
      return bytes.length > MAX_SHOWN_BYTES
          ? bytes.length + " bytes; --json has them"
          : HEX.formatHex(bytes);
    }
    if (value instanceof List<?> places) {
      return places.stream().map(EidRows::text).collect(Collectors.joining("; "));
    }
    return value instanceof Map ? json(value).toString() : value.toString();
  }

  private static JsonElement json(Object value) {
    if (value instanceof Boolean answer) {
      return new JsonPrimitive(answer);
    }
    if (value instanceof List<?> places) {
      JsonArray array = new JsonArray();
      places.forEach(place -> array.add(json(place)));
      return array;
    }
    if (value instanceof Map<?, ?> entries) {
      JsonObject object = new JsonObject();
      entries.forEach((type, bytes) -> object.add(type.toString(), json(bytes)));
      return object;
    }
    if (value instanceof Place place) {
      return placeJson(place);
    }
    return new JsonPrimitive(
        value instanceof byte[] bytes ? HEX.formatHex(bytes) : value.toString());
  }

  private static JsonObject placeJson(Place place) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", Names.spelled(place.kind().name()));
    json.addProperty("text", place.text());
    json.addProperty("street", place.street());
    json.addProperty("postalCode", place.postalCode());
    json.addProperty("city", place.city());
    json.addProperty("state", place.state());
    json.addProperty("country", place.country());
    return json;
  }
}
