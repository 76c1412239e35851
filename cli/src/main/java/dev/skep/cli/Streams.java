package dev.skep.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The standard streams of one run.
 *
 * @param out no {@link PrintStream}, which would hide a closed pipe or a full disk
 * @param interactive whether a person is at both {@code in} and {@code out}
 */
public record Streams(InputStream in, OutputStream out, PrintStream err, boolean interactive) {}
