/** The typed plan that engines run: every name is resolved and every cast is explicit. */
@NullMarked
package dev.skep.planner.plan;

import org.jspecify.annotations.NullMarked;
