package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The script of {@code SELECT TRANSFORM}, {@code MAP} or {@code REDUCE}.
 *
 * @param inputFormat how rows are written to the script
 * @param columns the AS list, with STRING where no type is written; empty without one
 * @param outputFormat how the script's output is read
 */
public record Transform(
    Span span,
    @Nullable RowFormat inputFormat,
    @Nullable Text recordWriter,
    Text command,
    List<ColumnDefinition> columns,
    @Nullable RowFormat outputFormat,
    @Nullable Text recordReader)
    implements Node {}
