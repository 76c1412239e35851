/** HiveServer2's Thrift protocol, over SASL, raw sockets and HTTP. */
@NullMarked
package dev.skep.server.thrift;

import org.jspecify.annotations.NullMarked;
