package dev.skep.functions.environment;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.skep.core.type.ArrayType;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Functions that tell about the session. */
final class SessionFunctions {
  /** Scripts test the version to learn which answers to expect, so this is Hive's. */
  private static final String HIVE_VERSION = "4.0.1";

  private SessionFunctions() {}

  @Scalar(
      name = "current_database",
      aliases = "current_schema",
      doc = "current_database(): the name of the database in use.")
  @Example(sql = "current_database()", result = "default")
  static BoundScalar currentDatabase(Call call) {
    return text(call, call.context().currentDatabase());
  }

  @Scalar(name = "current_catalog", doc = "current_catalog(): the name of the only catalog.")
  @Example(sql = "current_catalog()", result = "hive")
  static BoundScalar currentCatalog(Call call) {
    return text(call, "hive");
  }

  @Scalar(
      name = "current_user",
      doc = "current_user(): the name of the user who runs the statement.")
  @Example(sql = "length(current_user()) > 0", result = "true")
  static BoundScalar currentUser(Call call) {
    return text(call, call.context().user());
  }

  @Scalar(
      name = "logged_in_user",
      doc =
          "logged_in_user(): the name under which a client logged in to a server. NULL on the command line.")
  @Example(sql = "logged_in_user()", result = "NULL")
  static BoundScalar loggedInUser(Call call) {
    return text(call, call.context().loginGroups() == null ? null : call.context().user());
  }

  @Scalar(
      name = "current_authorizer",
      doc =
          "current_authorizer(): the name of what checks privileges. NULL on the command line, where nothing does.")
  @Example(sql = "current_authorizer()", result = "NULL")
  static BoundScalar currentAuthorizer(Call call) {
    return text(call, call.context().loginGroups() == null ? null : "Skep");
  }

  @Scalar(
      name = "current_groups",
      doc =
          "current_groups(): the groups of a server's user, or on the command line the operating system's.")
  @Example(sql = "size(current_groups()) >= 0", result = "true")
  static BoundScalar currentGroups(Call call) {
    List<String> ofLogin = call.requireCount(0).context().loginGroups();
    List<String> groups = ofLogin == null ? systemGroups(call.context().user()) : ofLogin;
    return call.takingAsGiven()
        .returning(new ArrayType(STRING))
        .constant(groups.stream().map(Bytes::of).toList());
  }

  private static List<String> systemGroups(String user) {
    try {
      Process id =
          new ProcessBuilder("id", "-Gn", "--", user)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (InputStream output = id.getInputStream()) {
        return Splitter.on(CharMatcher.whitespace())
            .omitEmptyStrings()
            .splitToList(new String(output.readAllBytes(), UTF_8));
      }
    } catch (IOException e) {
      throw FUNCTION_FAILED
          .of("current_groups cannot ask the system: " + e.getMessage())
          .causedBy(e);
    }
  }

  @Scalar(
      name = "version",
      doc = "version(): the release of Hive whose answers Skep gives, and then a revision.")
  @Example(sql = "split(version(), ' ')[0]", result = "4.0.1")
  static BoundScalar version(Call call) {
    return text(call, HIVE_VERSION + " rskep");
  }

  @Scalar(
      name = "buildversion",
      doc =
          "buildversion(): the release of Hive whose answers Skep gives, and then the origin of the build.")
  @Example(sql = "split(buildversion(), ' ')[0]", result = "4.0.1")
  static BoundScalar buildVersion(Call call) {
    return text(call, HIVE_VERSION + " from skep");
  }

  private static BoundScalar text(Call call, @Nullable String value) {
    return call.requireCount(0)
        .takingAsGiven()
        .returning(STRING)
        .constant(value == null ? null : Bytes.of(value));
  }

  @Scalar(name = "uuid", doc = "uuid(): a new random UUID for each row.")
  @Example(sql = "length(uuid())", result = "36")
  static BoundScalar uuid(Call call) {
    return call.requireCount(0)
        .takingAsGiven()
        .returning(STRING)
        .nondeterministic()
        .boxed(arguments -> Bytes.of(UUID.randomUUID().toString()));
  }

  @Scalar(
      name = "in_file",
      doc =
          "in_file(s, path): whether the string is a whole line of a file on the local disk. The path is a constant.")
  static BoundScalar inFile(Call call) {
    call.requireCount(2).require(0, TEXT).requireTyped(1, TEXT);
    if (!(call.constant(1) instanceof Bytes name)) {
      throw call.wrongArguments("takes no NULL for a path");
    }
    Path directory = call.context().workingDirectory();
    Supplier<Set<Bytes>> lines = Suppliers.memoize(() -> readLines(directory, name.toString()));
    return call.takingAll(STRING)
        .returning(BOOLEAN)
        .boxed(arguments -> lines.get().contains(arguments.getBytes(0)));
  }

  private static Set<Bytes> readLines(Path directory, String name) {
    try {
      byte[] content = Files.readAllBytes(directory.resolve(name.replaceFirst("^file:(//)?", "")));
      return new String(content, UTF_8).lines().map(Bytes::of).collect(Collectors.toSet());
    } catch (IOException | InvalidPathException e) {
      throw FUNCTION_FAILED.of("in_file cannot read the local file " + name).causedBy(e);
    }
  }
}
