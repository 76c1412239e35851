package dev.skep.metastore.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.PrimitiveType;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterParserTest {
  private static final List<TableColumn> COLUMNS =
      List.of(
          new TableColumn("dt", PrimitiveType.DATE),
          new TableColumn("hr", PrimitiveType.INT),
          new TableColumn("land", PrimitiveType.STRING));
  private static final String NULL = PartitionNames.DEFAULT_PARTITION;
  private static final List<List<String>> PARTITIONS =
      List.of(
          List.of("2024-01-01", "9", "de"),
          List.of("2024-01-02", "10", "dk"),
          List.of("2024-02-01", "-1", "it's"),
          List.of(NULL, NULL, NULL));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ~~                                      | 0123
          hr > 9                                  | 1
          9 >= HR                                 | 02
          hr != 9                                 | 12
          hr = '9' or hr = -1                     | 02
          dt >= 2024-01-02                        | 12
          dt < DATE '2024-01-02'                  | 0
          dt between "2024-01-01" and 2024-01-31  | 01
          hr not between 9 and 10                 | 2
          land = "it's"                           | 2
          land like "d.*" and (hr < 10 or hr > 99) | 0
          land like '_k%'                         | 1
          (land) in ('de', 'dk') and `hr` <> 9    | 1
          hr not in (9)                           | 12
          """)
  void choosesPartitions(String text, String positions) {
    Filter filter = FilterParser.parse(text, COLUMNS);

    assertThat(
            IntStream.range(0, PARTITIONS.size())
                .filter(index -> filter.narrowing().matches(PARTITIONS.get(index)))
                .filter(index -> filter.test().test(PARTITIONS.get(index)))
                .mapToObj(Integer::toString)
                .collect(joining()))
        .isEqualTo(positions);
  }

  @ParameterizedTest
  @ValueSource(strings = {"n = 1", "hr = 'x'", "hr =", "hr = 1)", "(hr = 1", "land = 'a", "hr ? 1"})
  void refusesWhatIsNoFilter(String text) {
    assertThatThrownBy(() -> FilterParser.parse(text, COLUMNS))
        .isInstanceOf(SkepException.class)
        .hasMessageContaining(text);
  }
}
