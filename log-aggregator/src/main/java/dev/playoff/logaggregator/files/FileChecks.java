package dev.playoff.logaggregator.files;

import com.google.common.base.Ascii;
import dev.playoff.core.entry.Snapshot.LeftOut;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.logaggregator.files.Game.Need;
import dev.playoff.logaggregator.files.Target.Place;
import dev.playoff.logaggregator.references.Reference;
import dev.playoff.logaggregator.references.Reference.Use;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The {@code files.*} checks, read from the code with neither a browser nor a model. */
public final class FileChecks {

  private static final int MOST_EVIDENCE = 20;
  private static final Pattern ASSET =
      Pattern.compile(
          "(?i)\\.(m?js|css|json|wasm|png|jpe?g|gif|webp|svg|mp3|ogg|wav|m4a|mp4|webm|woff2?|[ot]tf"
              + "|glb|gltf)($|[?#])");

  private final EntryFiles files;
  private final Game game;
  private final List<String> unread = new ArrayList<>();

  public FileChecks(EntryFiles files) throws IOException {
    this.files = files;
    game = new Game(files);
    for (String file : game.code()) {
      if (files.tooLarge(file)) {
        unread.add(file);
      }
    }
  }

  public List<Check> checks() {
    return List.of(
        check(
            "files.offline",
            need -> need.target().place() == Place.NETWORK,
            "The game loads nothing from the network",
            "from the network"),
        check(
            "files.relative-paths",
            need -> need.target().place() == Place.ABSOLUTE,
            "The game uses no absolute path",
            "by an absolute path"),
        check(
            "files.inside-folder",
            this::leavesFolder,
            "The game needs nothing outside its folder",
            "from outside its folder"));
  }

  private Check check(String id, Predicate<Need> wrong, String passed, String how) {
    if (game.code().isEmpty()) {
      String lacking = files.all().isEmpty() ? "files" : "page or script";
      return Check.of(id, Verdict.FAIL, "The entry has no " + lacking + ".");
    }
    List<Need> suspects = game.needs().stream().filter(wrong).toList();
    List<Need> sure = suspects.stream().filter(this::surelyUsed).toList();
    if (!sure.isEmpty()) {
      return withEvidence(id, Verdict.FAIL, "loads %s " + how, sure);
    }
    List<Need> doubtful = suspects.stream().filter(this::perhapsUsed).toList();
    if (!doubtful.isEmpty()) {
      return withEvidence(id, Verdict.BLOCKED, "may load %s " + how, doubtful);
    }
    if (!unread.isEmpty()) {
      return Check.of(id, Verdict.BLOCKED, unread.get(0) + " is too large to read.");
    }
    return Check.of(id, Verdict.PASS, passed + " (files read: " + game.code().size() + ").");
  }

  /** An absolute path to one of the entry's own files is charged once, as an absolute path. */
  private boolean leavesFolder(Need need) {
    Target target = need.target();
    if (need.reference().use() == Use.PACKAGE) {
      return !game.provides(need.reference().target());
    }
    return switch (target.place()) {
      case ABOVE -> true;
      case ABSOLUTE -> namesAsset(need) && !game.holds(target);
      case INSIDE -> files.leftOut(target.path()).filter(FileChecks::linksOut).isPresent();
      case NETWORK, NOWHERE -> false;
    };
  }

  private static boolean linksOut(LeftOut left) {
    String link = "a link to ";
    return left.reason().startsWith(link)
        && Target.of(left.reason().substring(link.length()), left.path()).place() != Place.INSIDE;
  }

  private boolean surelyUsed(Need need) {
    boolean remote = need.target().place() == Place.NETWORK;
    return need.certain()
        && switch (need.reference().use()) {
          case LOAD, PACKAGE -> true;
          case LINK ->
              !remote && need.target().path().endsWith(".html") && game.holds(need.target());
          case STRING -> remote && namesAsset(need) && game.computesAddresses();
          case COMPUTED, COMPUTED_SCRIPT, IMPORT_MAP -> false;
        };
  }

  private boolean perhapsUsed(Need need) {
    Reference reference = need.reference();
    if (reference.use() != Use.STRING) {
      return reference.use() == Use.LOAD;
    }
    if (!game.computesAddresses() || !files.own().contains(reference.file())) {
      return false;
    }
    return switch (need.target().place()) {
      case NETWORK -> true;
      case ABSOLUTE -> namesAsset(need) || reference.target().matches("(file:)?/+\\w.*/");
      default -> namesAsset(need) || reference.target().matches(".*\\w/");
    };
  }

  private static boolean namesAsset(Need need) {
    return ASSET.matcher(need.reference().target()).find();
  }

  private static Check withEvidence(String id, Verdict verdict, String claim, List<Need> needs) {
    Map<String, String> evidence = new LinkedHashMap<>();
    needs.stream()
        .limit(MOST_EVIDENCE)
        .forEach(need -> evidence.putIfAbsent(need.reference().where(), shown(need)));
    Need first = needs.get(0);
    String reason =
        first.reference().where()
            + " "
            + claim.formatted(shown(first))
            + (needs.size() == 1 ? "." : ", and " + (needs.size() - 1) + " more.");
    return new Check(id, verdict, reason, evidence, List.of(), List.of(), null, null, null);
  }

  private static String shown(Need need) {
    return Ascii.truncate(need.reference().target().replaceAll("\\s+", " "), 120, "...");
  }
}
