package dev.skep.metastore.service;

import static dev.skep.catalog.CatalogErrors.DATABASE_EXISTS;
import static dev.skep.catalog.CatalogErrors.DATABASE_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.PARTITION_EXISTS;
import static dev.skep.catalog.CatalogErrors.PARTITION_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.STORED_FUNCTION_EXISTS;
import static dev.skep.catalog.CatalogErrors.STORED_FUNCTION_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.TABLE_EXISTS;
import static dev.skep.catalog.CatalogErrors.TABLE_NOT_FOUND;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hive.metastore.api.AlreadyExistsException;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.apache.hadoop.hive.metastore.api.InvalidOperationException;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.UnknownDBException;
import org.apache.hadoop.hive.metastore.api.UnknownTableException;
import org.apache.thrift.TException;

/** Skep's errors as the metastore's exceptions, by whose class its clients decide what to do. */
final class Refusals {
  /** A call that makes no sense. Takes the reason. */
  static final ErrorCode INVALID_CALL = ErrorCode.semantic("METASTORE_INVALID_CALL", "%s");

  private static final Set<ErrorCode> MISSING =
      Set.of(DATABASE_NOT_FOUND, TABLE_NOT_FOUND, PARTITION_NOT_FOUND, STORED_FUNCTION_NOT_FOUND);
  private static final Set<ErrorCode> TAKEN =
      Set.of(DATABASE_EXISTS, TABLE_EXISTS, PARTITION_EXISTS, STORED_FUNCTION_EXISTS);

  private Refusals() {}

  /** The exceptions that could stand for a failure, best first. Each call declares only some. */
  static List<TException> formsOf(SkepException failure) {
    String message = failure.getMessage();
    List<TException> forms = new ArrayList<>();
    if (MISSING.contains(failure.code())) {
      forms.add(new NoSuchObjectException(message));
      forms.add(new UnknownTableException(message));
      forms.add(new UnknownDBException(message));
    } else if (TAKEN.contains(failure.code())) {
      forms.add(new AlreadyExistsException(message));
    }
    forms.add(new InvalidOperationException(message));
    forms.add(new InvalidObjectException(message));
    forms.add(new MetaException(message));
    return forms;
  }
}
