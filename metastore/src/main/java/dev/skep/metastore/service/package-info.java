/** Serves a warehouse's catalog to the clients of Hive's metastore. */
@NullMarked
package dev.skep.metastore.service;

import org.jspecify.annotations.NullMarked;
