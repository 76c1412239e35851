package dev.skep.cli.invocation;

import com.google.common.collect.Maps;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.session.Environment;
import dev.skep.storage.fs.HadoopSettings;
import dev.skep.storage.fs.PathResolver;
import dev.skep.storage.handler.StorageHandlers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The files with which a site or a user prepares every session. */
public final class SiteFiles {
  private static final ErrorCode INVALID_SITE_FILE =
      ErrorCode.execution("INVALID_SITE_FILE", "Cannot read %s: %s");

  private static final Pattern VARIABLE =
      Pattern.compile("\\$\\{(?:env\\.(\\w+)(?::-([^}$]*))?|([^}$ ]+))}");

  /** Hadoop's limit, which stops a setting that refers to itself. */
  private static final int MAX_DEPTH = 20;

  private SiteFiles() {}

  /**
   * The settings of {@code $HIVE_CONF_DIR/hive-site.xml}, over those of HBase's site and Hadoop's
   * default file system.
   */
  public static Map<String, String> settings(Environment environment) {
    Map<String, String> settings = new LinkedHashMap<>();
    new Settings(HadoopSettings.ofSite(environment.variables()))
        .find(PathResolver.DEFAULT_FILE_SYSTEM)
        .ifPresent(root -> settings.put(PathResolver.DEFAULT_FILE_SYSTEM.key(), root.toString()));
    folder(environment, "HBASE_CONF_DIR")
        .map(folder -> folder.resolve("hbase-site.xml"))
        .filter(Files::exists)
        .ifPresent(
            file -> settings.putAll(Maps.filterKeys(read(file), StorageHandlers::isForHBase)));
    folder(environment, "HIVE_CONF_DIR")
        .map(folder -> folder.resolve("hive-site.xml"))
        .filter(Files::exists)
        .ifPresent(file -> settings.putAll(read(file)));
    Map<String, String> written = Map.copyOf(settings);
    settings.replaceAll((_, value) -> expand(value, written, environment));
    return settings;
  }

  /** The site's settings, under those that the arguments assign. */
  public static Map<String, String> settings(Environment environment, List<String> assignments) {
    Map<String, String> settings = settings(environment);
    settings.putAll(Assignments.parse(assignments));
    return settings;
  }

  /** The scripts of {@code -i}, or else the {@code .hiverc} that exist, in Hive's order. */
  public static List<Path> initScripts(Environment environment, List<String> named) {
    if (!named.isEmpty()) {
      return named.stream().map(environment::localPath).toList();
    }
    return Stream.of(
            folder(environment, "HIVE_HOME").map(home -> home.resolve("bin")),
            folder(environment, "HIVE_CONF_DIR"),
            Optional.of(environment.userHome()))
        .flatMap(Optional::stream)
        .map(folder -> folder.resolve(".hiverc"))
        .filter(Files::exists)
        .distinct()
        .toList();
  }

  /**
   * As in Hadoop, {@code ${name}} is a property of the JVM or another setting, and {@code
   * ${env.NAME:-default}} a variable of the environment. What has no value stays as it is.
   */
  private static String expand(
      String value, Map<String, String> settings, Environment environment) {
    String expanded = value;
    Matcher reference = VARIABLE.matcher(value);
    for (int depth = 0; depth < MAX_DEPTH && reference.find(); depth++) {
      String name = reference.group(3);
      String found =
          name == null
              ? Optional.ofNullable(environment.variables().get(reference.group(1)))
                  .filter(text -> !text.isEmpty())
                  .orElse(reference.group(2))
              : System.getProperty(name, settings.get(name));
      if (found != null) {
        expanded =
            expanded.substring(0, reference.start()) + found + expanded.substring(reference.end());
        reference.reset(expanded);
      }
    }
    return expanded;
  }

  private static Optional<Path> folder(Environment environment, String variable) {
    return Optional.ofNullable(environment.variables().get(variable))
        .filter(name -> !name.isEmpty())
        .map(environment.workingDirectory()::resolve);
  }

  private static Map<String, String> read(Path file) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      // Sites keep their catalog's address in a file of its own, which Hadoop reads with
      // xi:include.
      factory.setNamespaceAware(true);
      factory.setXIncludeAware(true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      // The default handler prints each error as well as throwing it.
      builder.setErrorHandler(new DefaultHandler());
      NodeList properties = builder.parse(file.toFile()).getElementsByTagName("property");
      Map<String, String> settings = new LinkedHashMap<>();
      for (int index = 0; index < properties.getLength(); index++) {
        Element property = (Element) properties.item(index);
        String name = child(property, "name").strip();
        String value = child(property, "value");
        // As in Hadoop, an empty value leaves the default.
        if (!name.isEmpty() && !value.isEmpty()) {
          settings.put(name, value);
        }
      }
      return settings;
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw INVALID_SITE_FILE.of(file, String.valueOf(e.getMessage())).causedBy(e);
    }
  }

  private static String child(Element property, String tag) {
    NodeList found = property.getElementsByTagName(tag);
    return found.getLength() == 0 ? "" : found.item(0).getTextContent();
  }
}
