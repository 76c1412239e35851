package dev.skep.format.records.serde;

/** How much of a cell is a value of its column's type. What is empty or says NULL fits. */
public enum Fit {
  WHOLE,
  /** Some parts of a nested value become NULL, but no more than half. */
  PART,
  NONE;

  public static Fit of(boolean fits) {
    return fits ? WHOLE : NONE;
  }
}
