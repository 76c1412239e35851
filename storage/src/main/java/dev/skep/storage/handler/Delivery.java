package dev.skep.storage.handler;

import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.Location;

/** Stores the rows of one staged file in a handled table. A parcel can take it to any machine. */
public record Delivery(Layout layout, Location file, StorageContext context) implements Runnable {
  @Override
  public void run() {
    StorageHandlers.bind(layout, context).orElseThrow().deliver(file);
  }
}
