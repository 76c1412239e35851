package dev.skep.core.parcel;

import java.util.List;

/** What the process that opens a parcel has of its own, such as the statement's context. */
public record Surroundings(List<Object> members) {
  public static final Surroundings NONE = new Surroundings(List.of());

  public <T> T get(Class<T> type) {
    return members.stream().filter(type::isInstance).map(type::cast).findFirst().orElseThrow();
  }
}
