package eid.pace.benchmarks.document;

import eid.pace.benchmarks.document.DocumentBenchmark.Mode;
import eid.pace.benchmarks.document.DocumentBenchmark.Result;
import eid.pace.benchmarks.support.Svg;
import eid.pace.benchmarks.support.Table;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.io.IOException;
import java.util.List;

/** A bar for each tap, parted into the floor, further commands, and the terminal's own time. */
final class DocumentPlot {
  private static final int WIDTH = 860;
  private static final int MARGIN = 12;
  private static final int NAMES = 220;
  private static final int BARS = 275;
  private static final int LONGEST_BAR = 470;
  private static final int LINE = 18;
  private static final int BAR = 13;
  private static final int GROUP = 2 * LINE + MARGIN;
  private static final int LEGEND_STEP = 170;
  private static final List<String> PARTS = List.of("floor", "further commands", "terminal");
  private static final List<Color> COLORS =
      List.of(new Color(0xBBBBBB), new Color(0xE69F00), new Color(0x0072B2));

  private DocumentPlot() {}

  static String toSvg(List<Result> results) throws IOException {
    double longest =
        results.stream()
            .mapToDouble(result -> Math.max(result.ours().millis(), result.peer().millis()))
            .max()
            .orElseThrow();
    return Svg.draw(
        WIDTH,
        (results.size() + 1) * GROUP,
        canvas -> {
          canvas.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, BAR));
          drawLegend(canvas);
          int top = GROUP;
          for (Result result : results) {
            String mode = result.mode() == Mode.WARM ? "Warm: " : "New JVM: ";
            write(canvas, mode + result.card().title, MARGIN, top + LINE / 2);
            drawTap(canvas, "Ours", result.ours(), result.floor(), LONGEST_BAR / longest, top);
            drawTap(
                canvas, "JMRTD", result.peer(), result.floor(), LONGEST_BAR / longest, top + LINE);
            top += GROUP;
          }
        });
  }

  private static void drawLegend(Graphics2D canvas) {
    write(canvas, "From tap to verdict", MARGIN, MARGIN);
    for (int i = 0; i < PARTS.size(); i++) {
      canvas.setColor(COLORS.get(i));
      canvas.fillRect(BARS + i * LEGEND_STEP, MARGIN, BAR, BAR);
      write(canvas, PARTS.get(i), BARS + i * LEGEND_STEP + LINE, MARGIN);
    }
  }

  private static void drawTap(
      Graphics2D canvas, String name, Tap tap, Tap floor, double scale, int top) {
    write(canvas, name, NAMES, top);
    double[] ends = {floor.millis(), tap.modelMillis(), tap.millis()};
    for (int i = ends.length - 1; i >= 0; i--) {
      canvas.setColor(COLORS.get(i));
      canvas.fillRect(BARS, top, (int) Math.round(ends[i] * scale), BAR);
    }
    String figures =
        Table.decimal(tap.millis(), 0) + " ms, " + Table.decimal(tap.millis() / floor.millis(), 2);
    write(canvas, figures, BARS + (int) (tap.millis() * scale) + MARGIN / 2, top);
  }

  private static void write(Graphics2D canvas, String text, int left, int top) {
    canvas.setColor(Color.BLACK);
    canvas.drawString(text, left, top + BAR - 2);
  }
}
