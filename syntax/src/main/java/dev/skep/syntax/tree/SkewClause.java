package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;

/** {@code SKEWED BY (columns) ON (values) [STORED AS DIRECTORIES]}, with each value as text. */
public record SkewClause(
    Span span, List<Identifier> columns, List<List<String>> values, boolean storedAsDirectories)
    implements Node {}
