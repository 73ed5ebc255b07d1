package dev.playoff.scoreboard.web;

import com.google.common.math.IntMath;
import dev.playoff.scoreboard.http.NotFound;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One page of a long list.
 *
 * @param name that of the first page's file, without {@code .html}
 */
public record Paging(String name, int number, int pages, int size) {
  /** How many entries, models or findings a page lists. */
  static final int ROWS = 40;

  private static final int NEIGHBOURS = 2;

  static Paging of(Trail.Leaf leaf, int length, int rowsAPage) {
    int pages = Math.max(1, IntMath.divide(length, rowsAPage, RoundingMode.CEILING));
    if (leaf.number() > pages) {
      throw new NotFound();
    }
    return new Paging(leaf.name(), leaf.number(), pages, rowsAPage);
  }

  public <T> List<T> slice(List<T> rows) {
    return rows.subList(
        Math.min(rows.size(), (number - 1) * size), Math.min(rows.size(), number * size));
  }

  /** The pages to link to: the ends, the neighbours, and some tenths of the way. */
  public List<Integer> offered() {
    int stride = Math.max(1, pages / 10);
    return IntStream.rangeClosed(1, pages)
        .filter(
            page ->
                page == 1
                    || page == pages
                    || page % stride == 0
                    || Math.abs(page - number) <= NEIGHBOURS)
        .boxed()
        .toList();
  }

  public String file(Integer page) {
    return name + suffix(page) + ".html";
  }

  /** The name of the page of another list that holds the same rows. */
  public String sameOf(String other) {
    return other + suffix(number);
  }

  private static String suffix(int page) {
    return page == 1 ? "" : "-" + page;
  }
}
