/** Runs SHOW and DESCRIBE, in the layouts of Hive that other programs parse. */
@NullMarked
package dev.skep.session.show;

import org.jspecify.annotations.NullMarked;
