package dev.skep.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.error.Source;
import dev.skep.syntax.tree.Command;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptsTest {
  private static List<String> split(String script) {
    return Scripts.split("", script).stream().map(Source::text).toList();
  }

  @Test
  void semicolonsInStringsNamesAndCommentsEndNothing() {
    assertThat(split("select ';', \"\\\";\" as `a;b` -- it's; fine\n/* ; ' */ from t; select 2"))
        .containsExactly(
            "select ';', \"\\\";\" as `a;b` -- it's; fine\n/* ; ' */ from t", "select 2");
  }

  @Test
  void commandsAreRawText() {
    assertThat(split("dfs -rm /a/*; set x=it's; !echo a\\;b --all; select 1 /* c */;"))
        .containsExactly("dfs -rm /a/*", "set x=it's", "!echo a\\;b --all", "select 1");
  }

  @Test
  void statementsKnowTheirPlaceAfterAByteOrderMarkAndCarriageReturns() {
    assertThat(Scripts.split("a.hql", "\uFEFFselect '😀';\r\n-- two\r\n;;  select 2\r\n"))
        .containsExactly(
            new Source("a.hql", "select '😀'", 1, 0), new Source("a.hql", "select 2", 3, 4));
  }

  @Test
  void nothingInsideAnUnclosedStringBecomesAStatement() {
    assertThat(split("select 'a; drop table t;")).hasSize(1);
    assertThat(split("select 1 /* a; drop table t;")).hasSize(1);
  }

  @Test
  void textIsCompleteOnceItsLastStatementHasASemicolon() {
    assertThat(Scripts.isComplete("select 1; -- done")).isTrue();
    assertThat(Scripts.isComplete("select ';")).isFalse();
    assertThat(Scripts.isComplete("set a=b\\;")).isFalse();
  }

  @Test
  void commentsAreFoundOutsideStringsOnly() {
    assertThat(Scripts.comments(Source.of("select '--' /* a */, 2 -- b")))
        .extracting(span -> span.text().strip())
        .containsExactly("/* a */", "-- b");
  }

  @Test
  void commandsKeepTheirArguments() {
    assertThat(Parser.parse(Source.of("SET hivevar:a = x=1\\;y ")))
        .extracting("key", "value")
        .containsExactly("hivevar:a", "x=1;y");
    assertThat(Parser.parse(Source.of("set time  zone 'Asia/Tokyo'")))
        .extracting("key", "value")
        .containsExactly("hive.local.time.zone", "Asia/Tokyo");
    assertThat(((Command.Dfs) Parser.parse(Source.of("dfs -put 'a b' /c"))).arguments())
        .containsExactly("-put", "a b", "/c");
  }
}
