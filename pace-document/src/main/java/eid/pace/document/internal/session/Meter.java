package eid.pace.document.internal.session;

import eid.pace.ReadListener;
import java.util.HashMap;
import java.util.Map;

/**
 * Progress over the whole document. A file's size is a guess until its first bytes have come, so
 * each piece moves the meter by its share of what is then thought to be left. It never goes back.
 */
final class Meter {
  private static final int OPENED = 10;
  private static final int ALL_READ = 99;
  private static final int USUAL_IMAGE = 20_000;
  private static final int USUAL_SOD = 2_000;
  private static final int USUAL_TEXT = 300;

  private final Settings settings;
  private final Map<Integer, Integer> bytesLeft = new HashMap<>();
  private double percent;
  private int reported = -1;

  Meter(Settings settings) {
    this.settings = settings;
  }

  /** Takes a data group's number, or 0 for EF.SOD. */
  void expect(int number) {
    boolean image = number >= 2 && number <= 7;
    bytesLeft.put(number, number == 0 ? USUAL_SOD : image ? USUAL_IMAGE : USUAL_TEXT);
  }

  void drop(int number) {
    bytesLeft.remove(number);
  }

  ReadListener follow(int number) {
    int[] counted = {0};
    return (soFar, total) -> {
      if (total >= 0 && soFar > counted[0]) {
        bytesLeft.put(number, total - soFar);
        double piece = soFar - counted[0];
        counted[0] = soFar;
        moveTo(percent + (ALL_READ - percent) * piece / (piece + allLeft()));
      }
      settings.stopIfCancelled();
    };
  }

  void start() {
    moveTo(0);
  }

  void opened() {
    moveTo(OPENED);
  }

  void finish() {
    moveTo(100);
  }

  private long allLeft() {
    long sum = 0;
    for (int left : bytesLeft.values()) {
      sum += left;
    }
    return sum;
  }

  private void moveTo(double next) {
    percent = next;
    if ((int) percent > reported) {
      reported = (int) percent;
      settings.progress.progress(reported);
    }
  }
}
