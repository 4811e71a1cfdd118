package eid.pace.benchmarks.strategies;

import eid.pace.benchmarks.support.Svg;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;

/** Time against table size: one panel for each kind of strategy, and one line for each family. */
final class StrategyPlot {
  private static final int CHART_WIDTH = 540;
  private static final int LEGEND_WIDTH = 260;
  private static final int CHART_HEIGHT = 260;
  private static final int LINE_HEIGHT = 22;
  private static final int PANEL_HEIGHT = CHART_HEIGHT + 2 * LINE_HEIGHT;
  private static final int MARKER_SIZE = 8;
  private static final double MAX_LOG_POINTS = 9;
  private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  private static final Color GRID = new Color(0xE8E8E8);

  /** Okabe and Ito's palette, which the colour-blind can tell apart. */
  private static final Color[] COLORS = {
    Color.BLACK,
    new Color(0xE69F00),
    new Color(0x56B4E9),
    new Color(0x009E73),
    new Color(0x0072B2),
    new Color(0xD55E00),
    new Color(0xCC79A7)
  };

  private final Map<Family, List<Measurement>> lines = new LinkedHashMap<>();

  void add(Family family, long points, double micros) {
    lines.computeIfAbsent(family, key -> new ArrayList<>()).add(new Measurement(points, micros));
  }

  String toSvg() throws IOException {
    List<Kind> kinds = lines.keySet().stream().map(Family::kind).distinct().toList();
    return Svg.draw(
        CHART_WIDTH + LEGEND_WIDTH,
        kinds.size() * PANEL_HEIGHT,
        canvas -> kinds.forEach(kind -> drawPanel(canvas, kind)));
  }

  /** Leaves the canvas's origin below the panel. */
  private void drawPanel(Graphics2D canvas, Kind kind) {
    XYChart chart = emptyChart();
    List<XYSeries> legend = new ArrayList<>();
    lines.forEach(
        (family, line) -> {
          if (family.kind() == kind) {
            legend.add(
                chart.addSeries(
                    family.shape(),
                    line.stream()
                        .mapToDouble(m -> Math.log((double) m.points()) / Math.log(2))
                        .toArray(),
                    line.stream().mapToDouble(Measurement::micros).toArray()));
          }
        });
    canvas.translate(0, LINE_HEIGHT);
    chart.paint(canvas, CHART_WIDTH, CHART_HEIGHT);
    canvas.setColor(Color.BLACK);
    canvas.setFont(TEXT);
    canvas.drawString(kind.title + ", in microseconds", LINE_HEIGHT / 2, 0);
    canvas.drawString(
        "Points in tables", CHART_WIDTH / 2 - LINE_HEIGHT, CHART_HEIGHT + MARKER_SIZE);
    int y = LINE_HEIGHT;
    for (XYSeries series : legend) {
      canvas.setColor(series.getMarkerColor());
      series.getMarker().paint(canvas, CHART_WIDTH + MARKER_SIZE, y, MARKER_SIZE);
      canvas.setColor(Color.BLACK);
      canvas.drawString(series.getName(), CHART_WIDTH + LINE_HEIGHT, y + MARKER_SIZE / 2);
      y += LINE_HEIGHT;
    }
    canvas.translate(0, PANEL_HEIGHT - LINE_HEIGHT);
  }

  private static XYChart emptyChart() {
    XYChart chart = new XYChart(CHART_WIDTH, CHART_HEIGHT);
    XYStyler style = chart.getStyler();
    style.setChartBackgroundColor(Color.WHITE).setSeriesColors(COLORS).setLegendVisible(false);
    style.setPlotGridLinesStroke(new BasicStroke(1)).setPlotGridLinesColor(GRID);
    style.setXAxisMin(0.0).setXAxisMax(MAX_LOG_POINTS).setMarkerSize(MARKER_SIZE);
    style.setAxisTickLabelsFont(TEXT).setXAxisTickMarkSpacingHint(CHART_WIDTH / 12);
    style.setXAxisTickLabelsFormattingFunction(log -> Long.toString(Math.round(Math.pow(2, log))));
    return chart;
  }

  private record Measurement(long points, double micros) {}
}
