package dev.skep.integration.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.Table;
import org.junit.jupiter.api.Test;

class Hive2MetastoreTest extends ExistingMetastore {
  @Override
  Child start(Path folder) {
    return HiveServers.hive2(folder, port);
  }

  @Test
  void refusesTransactionalTables() throws Exception {
    Table acid = newTable("acid");
    acid.getSd().setInputFormat("org.apache.hadoop.hive.ql.io.orc.OrcInputFormat");
    acid.getSd().setOutputFormat("org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat");
    acid.getSd().getSerdeInfo().setSerializationLib("org.apache.hadoop.hive.ql.io.orc.OrcSerde");
    acid.getSd().setBucketCols(List.of("name"));
    acid.getSd().setNumBuckets(2);
    acid.getParameters().put("transactional", "true");
    hive.createTable(acid);

    assertThat(run(port, "INSERT INTO acid VALUES ('a', 1)").errors())
        .contains("does not support transactional tables");
    assertThat(pathOf(table("acid").getSd())).isEmptyDirectory();
  }

  @Test
  void refusesConstraintsThatItCannotKeep() throws Exception {
    assertThat(run(port, "CREATE TABLE t (n INT NOT NULL)").errors())
        .contains("refused to add the NOT NULL constraint");
    assertThat(hive.getAllTables(database)).isEmpty();
  }
}
