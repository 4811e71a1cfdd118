package eid.pace.cli.internal.output;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import eid.pace.Suite;
import eid.pace.provider.DomainParameters;

/** A suite as JSON. */
public final class Suites {
  private Suites() {}

  public static JsonElement json(Suite suite) {
    if (suite == null) {
      return JsonNull.INSTANCE;
    }
    DomainParameters group = suite.domainParameters();
    JsonObject json = new JsonObject();
    json.addProperty("name", suite.protocol());
    json.addProperty("oid", suite.oid());
    json.addProperty("version", suite.version());
    json.addProperty("parameterId", suite.parameterId() < 0 ? null : suite.parameterId());
    json.addProperty("group", group == null ? null : group.name());
    return json;
  }
}
