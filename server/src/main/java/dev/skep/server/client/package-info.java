/** The client's side of HiveServer2's protocol, for Skep's own command lines. */
@NullMarked
package dev.skep.server.client;

import org.jspecify.annotations.NullMarked;
