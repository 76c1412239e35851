package dev.skep.functions;

/** Makes functions of the classes in a session's jars. Any thread may call. */
@FunctionalInterface
public interface UserClasses {
  Declaration declare(String name, String className);
}
