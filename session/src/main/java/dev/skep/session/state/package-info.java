/** What a session keeps between statements, and the part of it that one statement may use. */
@NullMarked
package dev.skep.session.state;

import org.jspecify.annotations.NullMarked;
