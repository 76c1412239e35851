package dev.skep.storage.fs;

import java.util.Map;

/** Who calls Hadoop's file systems, and with which settings, over Hadoop's own defaults. */
public record HadoopIdentity(String user, Map<String, String> properties) {
  public HadoopIdentity {
    properties = Map.copyOf(properties);
  }

  /** Leaves out the settings, which may hold secrets. */
  @Override
  public String toString() {
    return user;
  }
}
