package eid.pace.benchmarks.paper;

/** The rows of the paper's Tables 8 (Nokia 6212) and 9 (desktop), with its milliseconds. */
enum PaperStep {
  CARD_ACCESS("EF.CardAccess", new Figures(424, 274, 256), new Figures(120, 100, 290)),
  SET_AT("MSE:Set AT", new Figures(459, 597, 134), new Figures(50, 100, 161)),
  NONCE("decrypt the nonce", new Figures(19, 253, 98), new Figures(10, 50, 60)),
  MAPPING_KEY("x*G", new Figures(5667, 968, 731), new Figures(171, 70, 350)),
  MAPPING_SECRET("x*Y", new Figures(5582, 797, null), new Figures(20, 10, null)),
  NONCE_PRODUCT("s*G", new Figures(4819, 244, null), new Figures(20, 10, null)),
  ADDITION("s*G + x*Y", new Figures(19, 1, null), new Figures(0, 0, null)),
  PUBLIC_KEY("SK*G'", new Figures(5600, 889, 535), new Figures(30, 20, 261)),
  SHARED_SECRET("SK*PK", new Figures(5564, 1666, null), new Figures(20, 40, null)),
  TOKENS("tokens", new Figures(42, 22, 87), new Figures(10, 0, 60)),
  TOTAL("total", new Figures(28195, 5718, 1841), new Figures(451, 400, 1182));

  /** The terminal's time on either library, and the card's where a command is sent. */
  record Figures(int bouncyCastle, int flexiProvider, Integer card) {}

  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // Error Prone does not see that the record is.
  final Figures phone;

  @SuppressWarnings("ImmutableEnumChecker")
  final Figures desktop;

  PaperStep(String title, Figures phone, Figures desktop) {
    this.title = title;
    this.phone = phone;
    this.desktop = desktop;
  }
}
