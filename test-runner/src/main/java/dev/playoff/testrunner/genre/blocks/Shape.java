package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.ImmutableList;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The seven pieces of four cells. */
enum Shape {
  I("####"),
  O("##", "##"),
  T("###", ".#."),
  S(".##", "##."),
  Z("##.", ".##"),
  J("#..", "###"),
  L("..#", "###");

  static final int CELLS = 4;

  private static final Map<Cells, Shape> BY_FORM =
      Stream.of(values())
          .flatMap(
              shape ->
                  shape.cells().turns().stream().distinct().map(form -> Map.entry(form, shape)))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  private final ImmutableList<String> rows;

  Shape(String... rows) {
    this.rows = ImmutableList.copyOf(rows);
  }

  Cells cells() {
    return Cells.drawn(rows.toArray(String[]::new));
  }

  /** However they are turned. */
  static Optional<Shape> of(Cells cells) {
    return Optional.ofNullable(BY_FORM.get(cells.form()));
  }
}
