package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.card.CardFiles;
import java.io.IOException;
import java.util.List;

/** What {@code read} does once the card is open. */
interface Reading {
  /** Every name under which it may save something. None comes from the card. */
  List<String> fileNames();

  void run(CardFiles card) throws IOException;
}
