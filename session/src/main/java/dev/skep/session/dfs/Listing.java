package dev.skep.session.dfs;

import com.google.common.base.Strings;
import dev.skep.session.dfs.Invocation.Side;
import dev.skep.storage.fs.Inode;
import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** {@code -ls}, whose columns scripts cut by number. As in Hadoop, a column only ever widens. */
final class Listing {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

  private record Line(Item item, Inode.Attributes attributes, Instant time) {}

  private final Invocation call;
  private int ownerWidth;
  private int groupWidth;
  private int sizeWidth = 10;

  private Listing(Invocation call) {
    this.call = call;
  }

  static void run(Invocation call) {
    Listing listing = new Listing(call);
    for (String path : call.operandsOrHome()) {
      call.attempt(() -> listing.list(call.expand(path, Side.DEFAULT)));
    }
  }

  private void list(List<Item> matches) throws IOException {
    for (Item item : matches) {
      if (!item.isFolder() || call.has("d")) {
        print(List.of(item));
        continue;
      }
      List<Item> children = call.children(item);
      if (!children.isEmpty() && !call.has("R") && !call.has("C")) {
        call.println("Found " + children.size() + " items");
      }
      print(children);
    }
  }

  private void print(List<Item> items) throws IOException {
    List<Line> lines = new ArrayList<>();
    for (Item item : items) {
      Inode.Attributes attributes = Attributes.of(item, call);
      lines.add(
          new Line(
              item,
              attributes,
              call.has("u") ? attributes.accessedAt() : item.status().modifiedAt()));
      ownerWidth = Math.max(ownerWidth, attributes.owner().length());
      groupWidth = Math.max(groupWidth, attributes.group().length());
      sizeWidth = Math.max(sizeWidth, Long.toString(item.status().size()).length());
    }
    lines.sort(call.has("r") ? order().reversed() : order());
    for (Line line : lines) {
      call.println(call.has("C") ? name(line.item()) : format(line));
      if (line.item().isFolder() && call.has("R") && !call.has("d")) {
        print(call.children(line.item()));
      }
    }
  }

  private Comparator<Line> order() {
    if (call.has("t")) {
      return Comparator.comparing(Line::time).reversed();
    }
    return call.has("S")
        ? Comparator.comparingLong(line -> -line.item().status().size())
        : Comparator.comparing(line -> line.item().location());
  }

  private String format(Line line) {
    Item item = line.item();
    return String.join(
        " ",
        (item.isFolder() ? "d" : "-") + Attributes.letters(line.attributes().mode()),
        Strings.padStart(
            item.isFolder() ? "-" : Integer.toString(line.attributes().copies()), 3, ' '),
        Strings.padEnd(line.attributes().owner(), ownerWidth, ' '),
        Strings.padEnd(line.attributes().group(), groupWidth, ' '),
        Strings.padStart(call.size(item.status().size()), sizeWidth, ' '),
        TIME.format(line.time().atZone(call.zone())),
        name(item));
  }

  private String name(Item item) {
    return call.has("q") ? item.shown().replaceAll("\\p{C}", "?") : item.shown();
  }
}
