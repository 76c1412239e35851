package dev.skep.metastore.client;

import java.util.List;
import java.util.Map;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TProtocol;

/**
 * The metastore's objects of one kind. No method lets the metastore move or delete a file. Those
 * that take several objects take one table's partitions, and change all of them or none.
 *
 * @param <T> all that the metastore holds of one object
 */
interface Shelf<T> {
  /** What tells an object from the others of its kind. */
  Object key(T object);

  /** The present state of the objects with the same keys, as far as they exist, by their keys. */
  Map<Object, T> find(List<T> objects);

  void create(List<T> objects);

  /** Changes the objects at each position from one state to the other. */
  void replace(List<T> before, List<T> after);

  void drop(List<T> objects);

  /** Whether {@link #create} or {@link #replace} needs only one call to come to this state. */
  default boolean takesOneCall(T object) {
    return true;
  }

  /** Makes whichever calls were still to follow the first, when one was not enough. */
  default void complete(T object) {}

  /** The object's own map of parameters, which may be changed. */
  Map<String, String> parameters(T object);

  /** As little of the object as {@link #key} and {@link #complete} need. */
  default T outline(T object) {
    return object;
  }

  void write(T object, TProtocol out) throws TException;

  T read(TProtocol in) throws TException;
}
