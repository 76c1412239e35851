/** The calendars and time zones in which Hive's binary files hold days and timestamps. */
@NullMarked
package dev.skep.storage.calendar;

import org.jspecify.annotations.NullMarked;
