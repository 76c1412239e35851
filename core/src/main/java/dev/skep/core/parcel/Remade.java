package dev.skep.core.parcel;

/** What cannot be copied, as it holds code or connections, and so is made again from a recipe. */
public interface Remade {
  Recipe recipe();
}
