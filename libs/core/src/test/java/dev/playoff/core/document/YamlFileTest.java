package dev.playoff.core.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Genre;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlFileTest {
  record Sample(
      String name, List<Part> parts, @Nullable Duration coolDown, @Nullable Genre genre) {}

  record Part(int size) {
    Part {
      if (size < 0) {
        throw new IllegalArgumentException("size must not be negative.");
      }
    }
  }

  private static Sample read(String yaml) {
    return new YamlFile("f.yaml", yaml.getBytes(UTF_8)).read(Sample.class);
  }

  @Test
  void fileAsWindowsSavesItReadsLikeACleanOne() {
    assertThat(read("\uFEFFName: a\r\n\r\nCool-Down: 1 min 30s\r\ngenre: Blocks\r\n"))
        .isEqualTo(new Sample("a", List.of(), Duration.ofSeconds(90), Genre.BLOCKS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      name: a;cooldown: 1s             | f.yaml:2: unknown key 'cooldown'. Did you mean 'cool-down'?
      genre: any;nmae: a               | f.yaml:2: unknown key 'nmae'. Did you mean 'name'?
      genre: any                       | f.yaml:1: 'name' needs a value.
      name: a;cool-down: 60            | f.yaml:2: 'cool-down' must be a time with its unit, such as 90s, 15m or 1h30m.
      name: a;genre: block             | f.yaml:2: 'genre' cannot be 'block'. Did you mean 'blocks'?
      name: a;parts:;- size: 1;- size: x  | f.yaml:4: 'size' must be a whole number.
      name: a;parts:;- size: 1;- size: -1 | f.yaml:4: size must not be negative.
      name: a;name: b                  | f.yaml:2: not valid YAML: Duplicate field 'name'
      name: a;  genre: any             | f.yaml:2: not valid YAML: mapping values are not allowed here
      ;                                | f.yaml: the file is empty.
      """)
  void mistakeGetsItsLineAndItsMend(String yaml, String message) {
    assertThatThrownBy(() -> read(yaml.replace(';', '\n')))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }
}
