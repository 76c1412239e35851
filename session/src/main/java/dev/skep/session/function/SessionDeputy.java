package dev.skep.session.function;

import com.google.common.base.Suppliers;
import com.google.common.io.Closer;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.UserClasses;
import dev.skep.planner.engine.Deputy;
import dev.skep.planner.engine.EngineContext;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileAccess;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.PathResolver;
import dev.skep.syntax.tree.Command.ResourceKind;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an executor needs to act for a session: its clock, settings, file systems and jars.
 *
 * @param jars in the order in which classes are looked for
 */
public record SessionDeputy(
    Settings settings,
    ZoneId timeZone,
    ZoneId systemZone,
    Instant startTime,
    String user,
    String currentDatabase,
    Path workingDirectory,
    @Nullable List<String> loginGroups,
    FileAccess access,
    List<Path> jars,
    List<Path> files,
    List<Path> archives)
    implements Deputy {
  /** A client of an object store takes a second to start, so statements that can share one do. */
  private static final Map<FileAccess, FileSystem> FILE_SYSTEMS = new ConcurrentHashMap<>();

  public static SessionDeputy of(StatementContext context) {
    FunctionContext call = context.functionContext();
    return new SessionDeputy(
        call.settings(),
        call.timeZone(),
        call.systemZone(),
        call.startTime(),
        call.user(),
        call.currentDatabase(),
        call.workingDirectory(),
        call.loginGroups(),
        context.warehouse().files().portable(),
        UserFunctions.of(context).allJars(context),
        context.resources().list(ResourceKind.FILE),
        context.resources().list(ResourceKind.ARCHIVE));
  }

  /** The functions that the session has made of its jars, for tasks that run in its own process. */
  public static UserClasses classesOf(StatementContext context) {
    return UserFunctions.of(context)::declared;
  }

  @Override
  public List<Path> resources() {
    return Stream.of(jars, files, archives).flatMap(List::stream).distinct().toList();
  }

  /** As under Hadoop, a script gets the variables of the machine that it runs on. */
  @Override
  public Post open(UnaryOperator<Path> copies, Notices notices) {
    List<Path> added = files.stream().map(copies).toList();
    Supplier<UserJarLoader> newLoader =
        () -> {
          UserJarLoader loader =
              new UserJarLoader(HiveInterfaces.adapter().getClass().getClassLoader(), () -> added);
          jars.stream().map(copies).forEach(loader::add);
          return loader;
        };
    Closer holdings = Closer.create();
    Supplier<UserJarLoader> loader = Suppliers.memoize(() -> holdings.register(newLoader.get()));
    FunctionContext functions =
        new FunctionContext(
            settings,
            timeZone,
            systemZone,
            startTime,
            user,
            currentDatabase,
            notices,
            workingDirectory,
            loginGroups,
            className -> UserFunctions.loadClass(className, loader));
    StorageContext storage =
        new StorageContext(
            FILE_SYSTEMS.computeIfAbsent(access, FileAccess::open),
            new PathResolver(settings, workingDirectory, user)::resolve,
            functions,
            layout ->
                HiveInterfaces.serDeAdapter()
                    .open(
                        UserFunctions.loadClass(layout.format().serde(), loader),
                        layout,
                        settings));
    return new Post(
        new EngineContext(
            storage,
            System.getenv(),
            added,
            archives.stream().map(copies).toList(),
            (name, className) ->
                HiveInterfaces.adapter().declare(name, UserFunctions.loadClass(className, loader)),
            () -> this),
        holdings);
  }
}
