package dev.skep.session.function;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.skep.catalog.StoredFunction;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.part.JarLoader;
import dev.skep.functions.Declaration;
import dev.skep.functions.registry.Origin;
import dev.skep.session.state.Resources;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Command.ResourceKind;
import dev.skep.syntax.tree.Definition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The functions and macros that one session has created or loaded, and the class loader of its
 * jars.
 */
public final class UserFunctions implements AutoCloseable {
  private static final ErrorCode CLASS_NOT_FOUND =
      ErrorCode.execution(
          "CLASS_NOT_FOUND", "Class %s not found. Name its jar with ADD JAR or USING JAR");
  private static final ErrorCode CLASS_NOT_LOADED =
      ErrorCode.execution("CLASS_NOT_LOADED", "Class %s cannot be loaded: %s");

  private final Map<String, Declaration> temporary = new TreeMap<>();
  private final Map<String, Definition.CreateMacro> macros = new TreeMap<>();
  private final Map<StoredFunction, Declaration> permanent = new HashMap<>();

  /** The last is in use. The others served before a DELETE JAR, and still serve their functions. */
  private final List<UserJarLoader> loaders = new ArrayList<>();

  private final Set<Path> loadedJars = new HashSet<>();
  private final Set<Path> everLoaded = new LinkedHashSet<>();
  private final Map<Origin, Declaration> byOrigin = new ConcurrentHashMap<>();

  /** A copy for the engine's threads, made whenever a statement looks a function up. */
  private volatile List<Path> addedFiles = List.of();

  private UserFunctions() {}

  public static UserFunctions of(StatementContext context) {
    UserFunctions functions = context.sessionState(UserFunctions.class, UserFunctions::new);
    functions.addedFiles = context.resources().list(ResourceKind.FILE);
    return functions;
  }

  /** The temporary functions by name. */
  Map<String, Declaration> temporary() {
    return temporary;
  }

  /** The macros by name. */
  Map<String, Definition.CreateMacro> macros() {
    return macros;
  }

  public void addTemporary(String name, Declaration function) {
    dropTemporary(name);
    temporary.put(name, function);
  }

  public void addMacro(Definition.CreateMacro macro) {
    dropTemporary(macro.name().name());
    macros.put(macro.name().name(), macro);
  }

  /** Frees a name, which temporary functions and macros share. False if it was free. */
  public boolean dropTemporary(String name) {
    return temporary.remove(name) != null || macros.remove(name) != null;
  }

  Declaration permanent(StoredFunction function, StatementContext context) {
    return permanent.computeIfAbsent(
        function,
        _ ->
            load(
                function.database() + "." + function.name(),
                function.className(),
                function.resources(),
                context));
  }

  /** Adds the resources to the session, as Hive does, and makes a function of the class. */
  public Declaration load(
      String name,
      String className,
      List<StoredFunction.Resource> resources,
      StatementContext context) {
    for (StoredFunction.Resource resource : resources) {
      Path path = context.resourcePath(resource.uri());
      if (!Files.exists(path)) {
        throw Resources.NOT_FOUND.of(resource.uri());
      }
      context.resources().add(ResourceKind.valueOf(resource.kind()), path);
    }
    addedFiles = context.resources().list(ResourceKind.FILE);
    return BuiltInClasses.find(className).orElseGet(() -> declare(name, className, context));
  }

  private Declaration declare(String name, String className, StatementContext context) {
    Origin origin = new Origin(name, className);
    Declaration function =
        origin.mark(HiveInterfaces.adapter().declare(name, loadClass(className, context)));
    byOrigin.put(origin, function);
    return function;
  }

  /** A function that {@link #load} has made. The engine's threads call this. */
  Declaration declared(String name, String className) {
    return requireNonNull(byOrigin.get(new Origin(name, className)));
  }

  /** The jars in use, and then the deleted ones that may still serve functions. */
  synchronized List<Path> allJars(StatementContext context) {
    Set<Path> jars = jars(context);
    everLoaded.stream().filter(Files::exists).forEach(jars::add);
    return List.copyOf(jars);
  }

  /** The engine's threads call this too, for SerDes. */
  synchronized Class<?> loadClass(String className, StatementContext context) {
    return loadClass(className, () -> loader(context));
  }

  static Class<?> loadClass(String className, Supplier<UserJarLoader> loader) {
    try {
      return Class.forName(className, false, loader.get());
    } catch (ClassNotFoundException e) {
      throw CLASS_NOT_FOUND.of(className).causedBy(e);
    } catch (LinkageError | IllegalArgumentException e) {
      throw CLASS_NOT_LOADED.of(className, e).causedBy(e);
    }
  }

  private static Set<Path> jars(StatementContext context) {
    Set<Path> jars = new LinkedHashSet<>(auxiliaryJars(context));
    jars.addAll(context.resources().list(ResourceKind.JAR));
    return jars;
  }

  private UserJarLoader loader(StatementContext context) {
    Set<Path> jars = jars(context);
    everLoaded.addAll(jars);
    if (loaders.isEmpty() || !jars.containsAll(loadedJars)) {
      loaders.add(
          new UserJarLoader(
              HiveInterfaces.adapter().getClass().getClassLoader(), () -> addedFiles));
      loadedJars.clear();
    }
    jars.stream().filter(loadedJars::add).forEachOrdered(loaders.getLast()::add);
    return loaders.getLast();
  }

  /** The variable names jars and folders of jars, between commas or colons. */
  private static List<Path> auxiliaryJars(StatementContext context) {
    String paths = context.environment().variables().getOrDefault("HIVE_AUX_JARS_PATH", "");
    return Splitter.on(CharMatcher.anyOf(",:"))
        .trimResults()
        .omitEmptyStrings()
        .splitToStream(paths.replace("file://", ""))
        .map(context.environment()::localPath)
        .flatMap(
            path -> Files.isDirectory(path) ? JarLoader.jarsIn(path).stream() : Stream.of(path))
        .toList();
  }

  @Override
  public void close() throws IOException {
    for (UserJarLoader loader : loaders) {
      loader.close();
    }
  }
}
