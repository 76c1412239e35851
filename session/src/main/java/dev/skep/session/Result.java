package dev.skep.session;

import dev.skep.core.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one statement gave.
 *
 * @param columns empty for a command, and for a statement that returns nothing
 * @param rows the values, in the forms that {@link dev.skep.core.type.Kind} names
 * @param lines the rows, or a command's output, as the command line prints them
 * @param notices the notices of the whole script
 */
public record Result(
    List<Field> columns,
    List<List<@Nullable Object>> rows,
    List<String> lines,
    List<String> notices) {}
