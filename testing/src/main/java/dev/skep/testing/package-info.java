/** Tests HiveQL on a fresh warehouse, from SQL test files or from JUnit. */
@NullMarked
package dev.skep.testing;

import org.jspecify.annotations.NullMarked;
