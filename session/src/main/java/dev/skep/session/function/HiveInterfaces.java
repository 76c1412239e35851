package dev.skep.session.function;

import com.google.common.base.Suppliers;
import dev.skep.core.part.Part;
import dev.skep.functions.UserClassAdapter;
import dev.skep.storage.format.UserSerDe;
import java.util.function.Supplier;

/** The part with Hive's interfaces for functions and SerDes. */
final class HiveInterfaces {
  private static final Part PART = new Part("hive-udf");

  private static final Supplier<UserClassAdapter> ADAPTER =
      Suppliers.memoize(() -> PART.load(UserClassAdapter.class));

  private static final Supplier<UserSerDe.Adapter> SERDE_ADAPTER =
      Suppliers.memoize(() -> PART.load(UserSerDe.Adapter.class));

  private HiveInterfaces() {}

  static UserSerDe.Adapter serDeAdapter() {
    return SERDE_ADAPTER.get();
  }

  static UserClassAdapter adapter() {
    return ADAPTER.get();
  }
}
