package dev.skep.integration.release.design;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of docs/architecture.md, over the compiled classes of every module. */
class ModuleRulesTest {
  private static JavaClasses product;

  @BeforeAll
  static void readClasses() throws IOException {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    try (Stream<Path> modules = Files.list(Skep.root())) {
      product =
          new ClassFileImporter()
              .importPaths(
                  modules
                      .filter(module -> !module.endsWith("bench"))
                      .map(module -> module.resolve("target/classes"))
                      .filter(Files::isDirectory)
                      .toList());
    }
  }

  @ParameterizedTest(name = "{0} uses only {1}")
  @CsvSource({
    "core, core",
    "syntax, core",
    "functions, core",
    "catalog, core",
    "storage, core functions catalog",
    "format, core functions catalog storage",
    "hive.udf, core functions catalog storage",
    "planner, core syntax functions catalog storage",
    "planner.plan, core functions catalog storage",
    "engine.duckdb, core functions catalog storage planner.plan planner.sql planner.engine planner.script",
    "engine.spark, core functions catalog storage planner.plan planner.sql planner.engine planner.script",
    "fs.hadoop, core storage",
    "hbase, core functions catalog storage format.records",
    "session, core syntax functions catalog storage planner",
    "testing, core session",
    "server, core syntax catalog session",
    "web, core syntax catalog session server",
    "metastore, core functions catalog storage session server",
    "cli, core syntax functions catalog storage format.records session testing server web"
  })
  void arrowsPointOneWay(String part, String allowed) {
    classes()
        .that()
        .resideInAnyPackage(skep(part))
        .should()
        .onlyDependOnClassesThat(
            resideOutsideOfPackage("dev.skep..").or(resideInAnyPackage(skep(part + " " + allowed))))
        .check(product);
  }

  /**
   * The exceptions are hubs. The API's package both starts statements and has the types that they
   * report to, a statement's context makes its helpers, the guard looks at what statements do and
   * is asked by them, and a catalog stores the rules about it.
   */
  @Test
  void packagesFormNoCycle() {
    slices()
        .matching("dev.skep.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(resideInAPackage("dev.skep.session"), alwaysTrue())
        .ignoreDependency(resideInAPackage("dev.skep.session.state"), alwaysTrue())
        .ignoreDependency(alwaysTrue(), resideInAPackage("dev.skep.session.access.guard"))
        .ignoreDependency(
            resideInAPackage("dev.skep.catalog"), resideInAPackage("dev.skep.catalog.access"))
        .check(product);
  }

  @ParameterizedTest(name = "{0} is used only in {1}")
  @CsvSource({
    "org.antlr, syntax",
    "dev.skep.syntax.grammar, syntax",
    "java.lang.foreign, engine.duckdb.capi",
    "dev.skep.testsupport, testsupport engine.contract",
    "dev.skep.engine.duckdb, engine.duckdb",
    "dev.skep.engine.spark, engine.spark",
    "org.apache.spark, engine.spark",
    "org.sqlite, catalog",
    "org.apache.hadoop.hbase, hbase",
    "org.apache.hadoop.hive.serde2.objectinspector, hive.udf",
    "org.apache.hadoop.hive.ql.udf, hive.udf",
    "org.apache.orc, format.orc",
    "org.apache.parquet, format.parquet",
    "org.apache.avro, format.avro"
  })
  void librariesStayInTheirModules(String library, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(skep(users))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(product);
  }

  @Test
  void noAnswerComesFromHivesOwnCode() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.hadoop.hive.ql.optimizer..",
            "org.apache.hadoop.hive.ql.plan..",
            "org.apache.hadoop.hive.serde2.lazy..")
        .check(product);
  }

  /**
   * Sessions share a JVM, so each takes its streams and surroundings from its caller. A deputy runs
   * on a cluster's machine, and has no caller there.
   */
  @Test
  void sessionsTakeNothingFromTheProcess() {
    noClasses()
        .that()
        .resideInAnyPackage(skep("core syntax functions catalog storage format planner session"))
        .and()
        .haveNameNotMatching(".*\\.(Environment|SessionDeputy)")
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(ZoneId.class, "systemDefault")
        .check(product);
  }

  @Test
  void everyPackageIsCheckedForNull() {
    assertThat(product)
        .filteredOn(type -> !type.getPackageName().equals("dev.skep.syntax.grammar"))
        .allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
  }

  private static String[] skep(String packages) {
    return Arrays.stream(packages.split(" "))
        .map(name -> "dev.skep." + name + "..")
        .toArray(String[]::new);
  }
}
