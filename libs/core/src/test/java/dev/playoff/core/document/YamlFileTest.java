package dev.playoff.core.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Genre;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
      name: a;name: b                  | f.yaml:2: 'name' is given twice. Keep one.
          name: a;Name: b                  | f.yaml:2: 'name' is given twice. Keep one.
          name: a;---;name: b              | f.yaml:3: a second document begins here. Take out the '---' above it.
          {name: Is it tidy?}              | f.yaml:1: not valid YAML: a bracket is left open, or text inside brackets holds one of ?:[]{} and needs quotes.
          name: *a                         | f.yaml:1: not valid YAML: found undefined alias a
          name: !urgent task               | f.yaml:1: text that begins with '!' needs quotes around it.
          name: {{alias}}                  | f.yaml:1: text that begins with '{' or '[' needs quotes around it.
      name: a;  genre: any             | f.yaml:2: not valid YAML: a ':' is out of place. Mend the indentation, or put text that holds ': ' in quotes.
      ;                                | f.yaml: the file is empty.
      """)
  void mistakeGetsItsLineAndItsMend(String yaml, String message) {
    assertThatThrownBy(() -> read(yaml.replace(';', '\n')))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }

  @Test
  void aliasesAndMergesStandForWhatTheyName() {
    assertThat(
            read(
                "---\ngenre: &g any\nname: *g\nparts: [&p {size: 2}, *p, {<<: *p}, {<<: *p, size: 3}]\n---\n"))
        .isEqualTo(
            new Sample("any", Stream.of(2, 2, 2, 3).map(Part::new).toList(), null, Genre.ANY));
    assertThat(read("name: '<<'").name()).isEqualTo("<<");
  }

  @Test
  void whatWouldFillTheMemoryIsRefusedWithItsLimit() {
    String laughs =
        IntStream.range(0, 30)
            .mapToObj(level -> "a%1$s: &a%1$s [*a%2$s, *a%2$s]\n".formatted(level + 1, level))
            .collect(Collectors.joining("", "a0: &a0 x\n", ""));
    assertThatThrownBy(() -> read(laughs)).hasMessageContaining("limit of 100,000 values");
    assertThatThrownBy(
            () -> read("a: &a " + "x ".repeat(5000) + "\nb: [" + "*a,".repeat(500) + "]"))
        .hasMessageContaining("2,000,000 characters");
    assertThatThrownBy(() -> read("name: &a [*a]")).hasMessageContaining("limit of 40 levels");
    assertThatThrownBy(() -> read("[".repeat(5000))).hasMessageContaining("limit of 40 levels");
  }

  @Test
  void anotherEncodingIsReadOrNamed() {
    assertThat(new YamlFile("f.yaml", "name: 가".getBytes(UTF_16)).read(Sample.class).name())
        .isEqualTo("가");
    assertThatThrownBy(() -> new YamlFile("f.yaml", "name: café".getBytes(ISO_8859_1)))
        .hasMessage("f.yaml: not UTF-8 text. Save it as UTF-8.");
  }

  @Test
  void pastedNoBreakSpacesAreNamed() {
    assertThatThrownBy(() -> read("name:\u00a0a\ngenre: any")).hasMessageContaining("no-break");
    assertThatThrownBy(() -> read("name: a\n\u00a0\u00a0size: 1")).hasMessageContaining("no-break");
  }
}
