package dev.skep.bench;

import com.google.common.xml.XmlEscapers;
import java.util.List;
import java.util.Map;

/** Draws Skep's speed over its peers' as SVG, in bars that start from "as fast" on a log scale. */
final class Chart {
  private static final int WIDTH = 820;
  private static final int TOP = 44;
  private static final int ROW = 26;
  private static final int LABELS_END = 330;
  private static final int AS_FAST = 450;
  private static final int DECADE = 140;
  private static final List<Double> GRID =
      List.of(0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0);
  private static final Map<String, String> COLOURS =
      Map.of(Peer.HIVE, "#e69f00", Peer.SPARK, "#56b4e9", Peer.DUCKDB, "#009e73");

  /** The ratio and its target are the peer's time over Skep's. */
  record Bar(String work, String peer, double ratio, boolean atLeast, double target) {}

  private Chart() {}

  static String draw(List<Bar> bars) {
    int bottom = TOP + bars.size() * ROW;
    StringBuilder svg = new StringBuilder();
    svg.append(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='13'>\n"
            .formatted(WIDTH, bottom + 30));
    svg.append("<rect width='100%' height='100%' fill='white'/>\n");
    svg.append(
        text(
            WIDTH / 2,
            24,
            "middle",
            "How many times as fast Skep is. A black mark is the target."));
    for (double ratio : GRID) {
      svg.append(box(x(ratio), TOP, 1, bottom - TOP, ratio == 1 ? "#666" : "#ddd"));
      svg.append(text(x(ratio), bottom + 18, "middle", Figures.format(ratio) + "×"));
    }
    for (int index = 0; index < bars.size(); index++) {
      svg.append(bar(bars.get(index), TOP + index * ROW));
    }
    return svg.append("</svg>\n").toString();
  }

  private static String bar(Bar bar, int top) {
    int end = x(bar.ratio());
    String colour = COLOURS.getOrDefault(bar.peer(), "gray");
    int right = Math.max(Math.max(end, AS_FAST), x(bar.target()));
    return text(LABELS_END, top + 17, "end", bar.work() + " / " + bar.peer())
        + box(Math.min(end, AS_FAST), top + 5, Math.abs(end - AS_FAST), ROW - 10, colour)
        + box(x(bar.target()) - 1, top + 2, 2, ROW - 4, "black")
        + text(
            right + 6,
            top + 17,
            "start",
            (bar.atLeast() ? "over " : "") + Figures.format(bar.ratio()) + "×");
  }

  private static int x(double ratio) {
    return Math.clamp(Math.round(AS_FAST + DECADE * Math.log10(ratio)), LABELS_END + 6, WIDTH - 50);
  }

  private static String box(int x, int y, int width, int height, String colour) {
    return "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n"
        .formatted(x, y, width, height, colour);
  }

  private static String text(int x, int y, String anchor, String text) {
    return "<text x='%d' y='%d' text-anchor='%s'>%s</text>\n"
        .formatted(x, y, anchor, XmlEscapers.xmlContentEscaper().escape(text));
  }
}
