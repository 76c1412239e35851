/** What a function is to the planner, which binds it, and to the engines, which call it. */
@NullMarked
package dev.skep.functions;

import org.jspecify.annotations.NullMarked;
