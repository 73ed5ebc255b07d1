package dev.playoff.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(packages = "dev.playoff", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  private static final String APP = "dev.playoff.app..";
  private static final String[] ROLES = {
    "dev.playoff.agentrunner..",
    "dev.playoff.logaggregator..",
    "dev.playoff.testrunner..",
    "dev.playoff.judge..",
    "dev.playoff.scoreboard.."
  };

  @ArchTest
  static final ArchRule NO_ROLE_KNOWS_ANOTHER =
      slices()
          .matching("dev.playoff.(agentrunner|logaggregator|testrunner|judge|scoreboard)..")
          .should()
          .notDependOnEachOther()
          .because("roles run on different machines, and meet only in the bucket");

  @ArchTest
  static final ArchRule ONLY_THE_APP_USES_ROLES =
      noClasses()
          .that()
          .resideOutsideOfPackages(ROLES)
          .and()
          .resideOutsideOfPackage(APP)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(ROLES)
          .because("a library serves any role");

  @ArchTest
  static final ArchRule ONLY_THE_APP_PARSES_COMMANDS =
      noClasses()
          .that()
          .resideOutsideOfPackage(APP)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("picocli..", APP)
          .because("tests call a role's logic with no command line");

  @ArchTest
  static final ArchRule KAFKA_STAYS_IN_THE_WORKER_LOOP =
      noClasses()
          .that()
          .resideOutsideOfPackages("dev.playoff.core.worker..", "dev.playoff.embedded..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("org.apache.kafka..")
          .because("a role's logic needs no broker");

  @ArchTest
  static final ArchRule S3_STAYS_IN_THE_BUCKET =
      noClasses()
          .that()
          .resideOutsideOfPackage("dev.playoff.core.bucket..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("io.minio..")
          .because("its failures must all become ours, never a score");

  @ArchTest
  static final ArchRule PLAYWRIGHT_STAYS_IN_THE_BROWSER =
      noClasses()
          .that()
          .resideOutsideOfPackage("dev.playoff.testrunner.browser..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("com.microsoft.playwright..")
          .because("checks are functions of recordings");

  private ArchitectureTest() {}
}
