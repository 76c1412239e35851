package dev.skep.functions;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Remade;
import java.util.function.Supplier;

/** A function's code, which another process gets by binding the function again. */
record Rebindable<C>(Supplier<C> code, Recipe recipe) implements Supplier<C>, Remade {
  @Override
  public C get() {
    return code.get();
  }
}
