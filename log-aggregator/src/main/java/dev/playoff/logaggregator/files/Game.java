package dev.playoff.logaggregator.files;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.playoff.core.entry.Folder;
import dev.playoff.logaggregator.references.Language;
import dev.playoff.logaggregator.references.Reference;
import dev.playoff.logaggregator.references.Reference.Use;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The code that a player's browser can come to from the start page. A test script or an abandoned
 * draft beside it is no part of the game.
 */
final class Game {

  /**
   * A reference, resolved.
   *
   * @param certain false in a library, or in a file that a script may or may not load
   */
  record Need(Reference reference, Target target, boolean certain) {}

  private record Visit(String file, String page, boolean certain) {}

  private final EntryFiles files;
  private final ListMultimap<String, String> byName;
  private final Set<String> reached = new LinkedHashSet<>();
  private final List<Need> needs = new ArrayList<>();
  private final Set<Use> uses = EnumSet.noneOf(Use.class);
  private final Deque<Visit> waiting = new ArrayDeque<>();

  Game(EntryFiles files) throws IOException {
    this.files = files;
    byName = Multimaps.index(files.all(), file -> file.substring(file.lastIndexOf('/') + 1));
    Optional<String> start = Folder.page(files.own());
    String page = start.orElse("index.html");
    start
        .map(List::of)
        .orElseGet(this::scripts)
        .forEach(file -> waiting.add(new Visit(file, page, true)));
    follow();
    if (has(Use.COMPUTED_SCRIPT)) {
      scripts().forEach(script -> waiting.add(new Visit(script, page, false)));
      follow();
    }
  }

  Set<String> code() {
    return reached;
  }

  List<Need> needs() {
    return needs;
  }

  /** Whether any string might end up as the address of a load. */
  boolean computesAddresses() {
    return has(Use.COMPUTED) || has(Use.COMPUTED_SCRIPT);
  }

  /** Whether a bare name in an import can lead to something that the entry has or maps. */
  boolean provides(String name) {
    String installed = Libraries.packageOf("node_modules/" + name).orElse("");
    return has(Use.IMPORT_MAP) || files.libraries().containsKey(installed);
  }

  /** Whether the entry has a file of the name that an address ends in. */
  boolean holds(Target target) {
    return byName.containsKey(target.fileName());
  }

  private void follow() throws IOException {
    while (!waiting.isEmpty()) {
      Visit visit = waiting.remove();
      if (Language.of(visit.file()).isEmpty() || !reached.add(visit.file())) {
        continue;
      }
      for (Reference reference : files.references(visit.file())) {
        String base = reference.fromPage() ? visit.page() : visit.file();
        Target target = Target.of(reference.target(), base);
        boolean own = files.own().contains(visit.file());
        uses.add(reference.use());
        needs.add(new Need(reference, target, visit.certain() && own));
        for (String file : meant(reference, target)) {
          String page = Language.of(file).equals(Optional.of(Language.PAGE)) ? file : visit.page();
          boolean certain = visit.certain() && reference.use() != Use.STRING;
          if (certain) {
            waiting.addFirst(new Visit(file, page, true));
          } else {
            waiting.addLast(new Visit(file, page, false));
          }
        }
      }
    }
  }

  /** The file at the target; or, behind a wrong or partial path, those of its name. */
  private List<String> meant(Reference reference, Target target) {
    if (target.place() == Target.Place.NETWORK || reference.target().isEmpty()) {
      return List.of();
    }
    return files.all().contains(target.path())
        ? List.of(target.path())
        : byName.get(target.fileName());
  }

  private boolean has(Use use) {
    return uses.contains(use);
  }

  private List<String> scripts() {
    return files.own().stream()
        .filter(file -> Language.of(file).equals(Optional.of(Language.SCRIPT)))
        .toList();
  }
}
