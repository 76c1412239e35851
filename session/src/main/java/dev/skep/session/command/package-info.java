/** The commands of Hive's command line that are not HiveQL: SET, ADD, ! and their kin. */
@NullMarked
package dev.skep.session.command;

import org.jspecify.annotations.NullMarked;
