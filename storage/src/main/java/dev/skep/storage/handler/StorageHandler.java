package dev.skep.storage.handler;

import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;

/** A system that keeps the rows of tables in place of files. A part implements it. */
public interface StorageHandler {
  /** Makes no connection. */
  HandledTable bind(Layout layout, StorageContext context);
}
