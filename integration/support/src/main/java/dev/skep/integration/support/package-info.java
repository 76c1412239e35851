/** Starts and stops the processes that tests need. */
@NullMarked
package dev.skep.integration.support;

import org.jspecify.annotations.NullMarked;
