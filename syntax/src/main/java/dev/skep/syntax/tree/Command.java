package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;

/** A command of Hive's command line. Its arguments are raw text, not HiveQL. */
public sealed interface Command extends Statement {
  /** {@code SET key=value}; both are trimmed, and the key keeps its namespace. */
  record Assign(Span span, String key, String value) implements Command {}

  /** {@code SET key} or {@code SHOW CONF 'key'}. */
  record ShowSetting(Span span, String key) implements Command {}

  /** {@code SET}, or {@code SET -v} for all settings. */
  record ListSettings(Span span, boolean all) implements Command {}

  /** {@code RESET [-d] [keys]}; with no key, every setting. */
  record Reset(Span span, List<String> keys) implements Command {}

  /** What ADD, LIST and DELETE work on. */
  enum ResourceKind {
    FILE,
    JAR,
    ARCHIVE
  }

  /** {@code ADD FILE paths}. */
  record AddResources(Span span, ResourceKind kind, List<String> paths) implements Command {}

  /** {@code LIST FILE [paths]}. */
  record ListResources(Span span, ResourceKind kind, List<String> paths) implements Command {}

  /** {@code DELETE FILE [paths]}. */
  record DeleteResources(Span span, ResourceKind kind, List<String> paths) implements Command {}

  /** {@code dfs arguments}, split at blanks outside quotes. */
  record Dfs(Span span, List<String> arguments) implements Command {}

  /** {@code source path}. */
  record RunScript(Span span, String path) implements Command {}

  /** {@code !command}. */
  record Shell(Span span, String command) implements Command {}

  /** {@code exit} or {@code quit}. */
  record Quit(Span span) implements Command {}
}
