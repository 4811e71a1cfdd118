package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import eid.pace.desktop.PcscTransport;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "readers",
    description = "Lists the PC/SC readers, which of them hold a card, and which have a PIN pad.",
    footer = {"%nExamples:", "  pace readers", "  pace readers --json"})
final class ReadersCommand extends ReportingCommand {
  @Override
  void run() throws IOException {
    List<String> names = PcscTransport.readers();
    List<String> withCard = PcscTransport.readersWithCard();
    JsonArray readers = new JsonArray();
    for (String name : names) {
      JsonObject reader = new JsonObject();
      reader.addProperty("name", name);
      reader.addProperty("hasCard", withCard.contains(name));
      Boolean pinPad = hasPinPad(name);
      reader.addProperty("pinPad", pinPad);
      readers.add(reader);
      report()
          .line(
              (withCard.contains(name) ? "card   " : "empty  ")
                  + name
                  + (Boolean.TRUE.equals(pinPad) ? "  (PIN pad: runs PACE itself)" : ""));
    }
    report().json().add("readers", readers);
    if (names.isEmpty()) {
      report().remark("No reader was found. Plug one in; on Linux, most also need libccid.");
    }
  }

  /** Null if the reader cannot be asked. */
  private Boolean hasPinPad(String name) {
    try {
      return PcscTransport.hasPinPad(name);
    } catch (IOException e) {
      report().remark("Cannot ask \"" + name + "\" for a PIN pad. " + e.getMessage());
      return null;
    }
  }
}
