package dev.skep.functions;

/**
 * Makes a function of a class that a user wrote against Hive's interfaces. It is found through
 * {@link java.util.ServiceLoader}, and its class loader supplies those interfaces to the user's
 * jars.
 */
public interface UserClassAdapter {
  /**
   * The class as a function of this name.
   *
   * @throws dev.skep.core.error.SkepException without a place, if the class is no function
   */
  Declaration declare(String name, Class<?> userClass);
}
