package dev.playoff.logaggregator.files;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.logaggregator.Entries;
import dev.playoff.logaggregator.audit.Audit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Runs the audit and the file checks on the game folders given, and prints all that they flag. */
public final class FileChecksBenchmark {

  private FileChecksBenchmark() {}

  public static void main(String... folders) throws IOException {
    Multiset<String> counts = TreeMultiset.create();
    long[] millis = new long[folders.length];
    for (int index = 0; index < folders.length; index++) {
      String folder = folders[index];
      long start = System.nanoTime();
      EntryFiles files = Entries.of(Path.of(folder));
      Audit audit = new Audit();
      audit.add(files);
      List<Check> checks = new FileChecks(files).checks();
      millis[index] = (System.nanoTime() - start) / 1_000_000;
      for (Check check : checks) {
        counts.add(check.id() + " " + check.verdict());
        if (check.verdict() != Verdict.PASS) {
          System.out.println(
              String.join("\t", folder, check.id(), check.verdict().name(), check.reason()));
        }
      }
      audit
          .lines()
          .forEach(
              line ->
                  System.out.println(
                      String.join("\t", folder, line.kind(), line.where(), line.text())));
    }
    Arrays.sort(millis);
    System.out.printf(
        "%s%n%d entries: median %d ms, slowest %d ms%n",
        counts, millis.length, millis[millis.length / 2], millis[millis.length - 1]);
  }
}
