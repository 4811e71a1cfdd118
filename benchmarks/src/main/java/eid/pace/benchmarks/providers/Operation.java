package eid.pace.benchmarks.providers;

/** The rows of the paper's Table 10, with its milliseconds on the Nokia 6212. */
public enum Operation {
  MOD("Mod", "0.0306", "0.093"),
  MULTIPLY("Multiply", "0.1143", "0.1166"),
  SUBTRACT("Subtract", "0.0615", "0.0261"),
  ADD("Add", "0.0406", "0.0403"),
  MOD_INVERSE("ModInverse", "20.77", "4.7"),
  MOD_SQUARE("ModPow (squared)", "3.4", "1.54"),
  MOD_ADD("ModAdd", "0.077", "0.1591"),
  MOD_MULTIPLY("ModMult", "2.9589", "0.3976"),
  POINT_MULTIPLY("Point Mult", "7081.2", "1051.3"),
  POINT_ADD("Point Addition", "18.7", "3.8"),
  POINT_DOUBLE("Point Doubling", "23.8", "2.3");

  final String title;
  final String paperBouncyCastle;
  final String paperFlexiProvider;

  Operation(String title, String paperBouncyCastle, String paperFlexiProvider) {
    this.title = title;
    this.paperBouncyCastle = paperBouncyCastle;
    this.paperFlexiProvider = paperFlexiProvider;
  }
}
