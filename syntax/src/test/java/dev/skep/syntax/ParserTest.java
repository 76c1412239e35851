package dev.skep.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Ordering;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  private static Statement parse(String text) {
    return Parser.parse(Source.of(text));
  }

  private static SkepException failure(String text) {
    return catchThrowableOfType(SkepException.class, () -> parse(text));
  }

  private static Query query(String text) {
    return Parser.parseQuery(Source.of(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select user, date, exchange, t.from, count(*) sort, 1 window from order t limit 1",
        "select timestamp, interval, values, both, left(a, 1) from db.group left join cluster",
        "create table user (date string, rows int, s struct<from:int>, primary int, comment string)"
      })
  void wordsReservedInLaterReleasesAreNames(String text) {
    assertThat(parse(text).span().text()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select 1 from a outer join b",
        "select 1 from a anti join b",
        "select 1 from a left inner join b"
      })
  void halfAJoinKindIsNoAlias(String text) {
    assertThat(failure(text).code().name()).isEqualTo("SYNTAX_ERROR");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '#',
      textBlock =
          """
          create table t (a int) PARTITONED BY (b int)       | 1:23 | PARTITIONED
          create table t (a int) row format DELIMATED        | 1:34 | DELIMITED
          select * form t                                    | 1:9  | FROM
          selct 1                                            | 1:0  | SELECT
          select a from t wehre a = 1                        | 1:16 | WHERE
          select a from t group yb a                         | 1:22 | BY
          create table t (a strnig)                          | 1:18 | string
          create table t (a datetime)                        | 1:18 | timestamp
          select ‘a’                                         | 1:7  | '
          select a，b from t                                 | 1:8  | ,
          """)
  void errorsPointAtTheSlipAndSuggestItsCure(String text, String place, String suggestion) {
    SkepException failure = failure(text);
    assertThat(failure.span().orElseThrow()).hasToString(place);
    assertThat(failure.suggestion()).contains(suggestion);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '#',
      textBlock =
          """
          select 'a                                  | this string is never closed
          select a from                              | the statement ends too early
          select a, from t                           | one too many
          select a from (select 1)                   | needs an alias
          select ${x}                                | the variable ${x} is not set
          select * + 1 from t                        | expected a value
          select 128Y                                | Invalid numerical constant
          select 1 limit 1 union select 2            | needs parentheses
          create table t (where int)                 | needs backticks
          create table t (a varchar)                 | VARCHAR(length)
          insert into t partition (p = q) select 1   | expected a constant
          """)
  void errorsSayWhatIsWrong(String text, String message) {
    assertThat(failure(text)).hasMessageContaining(message);
  }

  @Test
  void clausesAfterTheLastInputOrderTheWholeSetOperation() {
    Query.Ordered ordered =
        (Query.Ordered)
            query("select 1 a union all select 2 intersect select 3 order by a limit 2, 5");
    Query.SetOperation intersection = (Query.SetOperation) ordered.input();
    assertThat(ordered.ordering().limit()).extracting("count", "offset").containsExactly(5L, 2L);
    assertThat(intersection.operator()).isEqualTo(Query.SetOperation.Operator.INTERSECT);
    assertThat(intersection.inputs().getFirst()).isInstanceOf(Query.SetOperation.class);
    assertThat(((Query.Select) intersection.inputs().getLast()).ordering())
        .isEqualTo(Ordering.NONE);
  }

  @Test
  void onlySeveralBranchesShareTheirSource() {
    DataStatement.Insert one = (DataStatement.Insert) parse("from s insert into t select a");
    DataStatement.Insert two =
        (DataStatement.Insert) parse("from s insert into t select a insert into u select b");
    assertThat(one.sharedSource()).isNull();
    assertThat(two.sharedSource()).isInstanceOf(Relation.Table.class);
    assertThat(((Query.Select) two.branches().getLast().query()).from())
        .isInstanceOf(Relation.Shared.class);
  }

  @Test
  void statementsThatSkepLacksAreKnownByName() {
    assertThat(parse("create materialized view v as select 1"))
        .extracting("feature")
        .isEqualTo("CREATE MATERIALIZED VIEW");
    assertThat(parse("delete from t where a = ';'")).extracting("feature").isEqualTo("DELETE FROM");
  }

  @Test
  void doubleQuotesMakeNamesOnRequestAndAreStoredAsBackticks() {
    Settings standard = Settings.DEFAULTS.with("hive.support.quoted.identifiers", "standard");
    Statement statement = Parser.parse(Source.of("select \"a\"\"`\", 'b' from \"t\""), standard);
    assertThat(StoredText.of(statement.span(), standard)).isEqualTo("select `a\"```, 'b' from `t`");
  }

  @Test
  void storedQueriesNameTheirDatabaseButNotForCommonTables() {
    assertThat(
            StoredText.qualifyTables(
                "with c as (select * from t) select t from c, e.u join v t", "d"))
        .isEqualTo("with c as (select * from `d`.`t`) select t from c, e.u join `d`.`v` t");
  }

  @Test
  void longGeneratedStatementsStayFlat() {
    Query union = query("select 1" + " union all select 1".repeat(4999));
    assertThat(((Query.SetOperation) union).inputs()).hasSize(5000);
    assertThat(Parser.parseExpression(Source.of("a = 1" + " or a = 1".repeat(9999))).children())
        .hasSize(10_000);
    assertThat(query("select * from (".repeat(100) + "select 1" + ") t".repeat(100)))
        .isInstanceOf(Query.Select.class);
  }

  @Test
  void aDamagedStatementIsParsedOrRefusedButNeverCrashes() {
    List<String> statements =
        List.of(
            "with c ( x ) as ( values ( 1 ) ) select distinct t . * , sum ( a ) over ( order by b rows 1 preceding ) from t lateral view f ( a ) v as x left join c on a in ( 1 ) group by a with cube limit 1",
            "from t tablesample ( 1 rows ) insert into u partition ( p = 1 ) select transform ( trim ( both from a ) ) using 'x' as b int",
            "create table t ( a map < int , char ( 1 ) > not null , unique ( a ) disable ) skewed by ( a ) on ( 1 ) tblproperties ( 'a' = 'b' )",
            "alter table t partition ( p ) change a b decimal ( 2 , 1 ) default - 1 after c cascade");
    Random random = new Random(7);
    int refused = 0;
    for (int round = 0; round < 200; round++) {
      List<String> words =
          new ArrayList<>(List.of(statements.get(round % statements.size()).split(" ")));
      parse(String.join(" ", words));
      words.add(random.nextInt(words.size() - 1), words.remove(random.nextInt(words.size())));
      refused += failure(String.join(" ", words)) == null ? 0 : 1;
    }
    assertThat(refused).isGreaterThan(100);
  }

  @Test
  void nestingPastTheLimitsIsRefused() {
    for (String deep :
        List.of(
            "select " + "(".repeat(100_000),
            "select 1" + "+1".repeat(Nesting.MAX_DEPTH + 1),
            "select " + "not ".repeat(10_000) + "a",
            "select 1 from t" + " join t".repeat(10_000),
            "create table t (a " + "array<".repeat(100_000))) {
      assertThat(failure(deep).code().name()).isEqualTo("STATEMENT_TOO_DEEP");
    }
  }
}
