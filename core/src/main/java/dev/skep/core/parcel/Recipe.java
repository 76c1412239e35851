package dev.skep.core.parcel;

import java.io.Serializable;

/** Says how another process makes an object. It holds only what a {@link Parcel} can. */
@FunctionalInterface
public interface Recipe extends Serializable {
  Object follow(Surroundings here);
}
