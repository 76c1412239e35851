/** Users, roles and grants, as a catalog keeps them. */
@NullMarked
package dev.skep.catalog.access;

import org.jspecify.annotations.NullMarked;
