package dev.skep.metastore.mapping;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.StoredFunction.Resource;
import dev.skep.storage.fs.Location;
import org.apache.hadoop.hive.metastore.api.Function;
import org.apache.hadoop.hive.metastore.api.FunctionType;
import org.apache.hadoop.hive.metastore.api.PrincipalType;
import org.apache.hadoop.hive.metastore.api.ResourceType;
import org.apache.hadoop.hive.metastore.api.ResourceUri;

/** Permanent functions as the metastore's structs. */
public record FunctionStructs(Locations locations) {
  public StoredFunction record(Function struct) {
    return new StoredFunction(
        requireNonNull(struct.getDbName()),
        requireNonNull(struct.getFunctionName()),
        requireNonNull(struct.getClassName()),
        Structs.orEmpty(struct.getResourceUris()).stream()
            .map(
                resource ->
                    new Resource(
                        requireNonNull(resource.getResourceType()).name(),
                        requireNonNull(resource.getUri())))
            .toList());
  }

  public Function struct(StoredFunction function, String owner) {
    return new Function(
        function.name(),
        function.database(),
        function.className(),
        owner,
        PrincipalType.USER,
        0,
        FunctionType.JAVA,
        function.resources().stream().map(this::struct).toList());
  }

  private ResourceUri struct(Resource resource) {
    String uri = resource.uri();
    return new ResourceUri(
        ResourceType.valueOf(resource.kind()),
        Location.isQualified(uri) ? locations.published(uri) : uri);
  }
}
