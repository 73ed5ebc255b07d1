package dev.playoff.testrunner.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Catalogue;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameListsTest {
  @Test
  void noModelOrRepositoryIsInBothParts() {
    var partsByGroup =
        PublicGame.all().stream()
            .collect(
                Collectors.groupingBy(
                    PublicGame::group, Collectors.mapping(PublicGame::part, Collectors.toSet())));

    assertThat(partsByGroup.values()).isNotEmpty().allMatch(parts -> parts.size() == 1);
  }

  @ParameterizedTest
  @EnumSource
  void everyFixturesEditsApplyAndItsChecksExist(Selection.Part part, @TempDir Path copies) {
    assertThat(Fixture.all(part))
        .isNotEmpty()
        .allSatisfy(
            fixture -> {
              assertThat(fixture.write(copies, Set.of()).path().resolve("fixture.json"))
                  .doesNotExist();
              assertThat(fixture.expected().keySet())
                  .allMatch(id -> Catalogue.find(id).isPresent());
            });
  }
}
