package dev.playoff.scoreboard.export;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.evidence.Labels;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.findings.Finding;
import dev.playoff.scoreboard.findings.Findings;
import dev.playoff.scoreboard.ranking.ContestRanking;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.web.Say;
import dev.playoff.scoreboard.web.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The standings and findings as one Markdown document. */
final class Markdown {
  private final View view;
  private final Labels labels;
  private final Say say;
  private final List<String> blocks = new ArrayList<>();

  Markdown(View view, Labels.Language language) {
    this.view = view;
    labels = new Labels(Site.class, language);
    say = new Say(labels);
  }

  String text() {
    Campaign campaign = view.campaign();
    blocks.add("# " + plain(campaign.name()));
    remark(campaign.scripted(), "scripted");
    remark(!view.finished(), "unfinished");
    remark(
        !view.sealed().rounds().isEmpty(),
        "sealedRounds",
        String.join(", ", view.sealed().rounds()));
    remark(campaign.repeats() == 1, "noise");
    for (View.OfContest contest : view.contests()) {
      if (contest.rounds().size() > 1) {
        overall(contest.overall());
      }
      contest.rounds().forEach(this::round);
    }
    list(labels.get("notes"), campaign.notes());
    Findings.of(view)
        .forEach(
            group ->
                list(
                    say.word("findings", group.kind()),
                    group.findings().stream().map(this::sentence).toList()));
    list(
        labels.get("amendments"),
        view.amendments().stream()
            .map(change -> change.contest() + " " + change.round() + ": " + change.reason())
            .toList());
    return String.join("\n\n", blocks) + "\n";
  }

  private void overall(ContestRanking contest) {
    blocks.add("## " + plain(contest.contest()) + ", " + labels.get("allRounds"));
    remark(contest.provisional(), "provisional");
    table(
        Stream.concat(headings("rank", "model", "mean"), contest.rounds().stream()),
        contest.places().stream()
            .map(
                place ->
                    Stream.concat(
                        Stream.of(
                            say.points(place.rank()), place.model(), say.points(place.mean())),
                        place.rounds().stream().map(round -> say.points(round.merit())))));
  }

  private void round(View.OfRound round) {
    blocks.add("## " + plain(round.contest().id() + " " + round.round().id()));
    remark(round.ranking().provisional(), "provisional");
    table(
        headings("rank", "model", "total", "open", "play", "build", "buildTime", "practicalRank"),
        round.ranking().places().stream().map(this::cells));
  }

  private Stream<String> cells(Place<Summary> place) {
    Summary entry = place.entry();
    Summary.Scored scored = entry.scored();
    return Stream.of(
        say.points(place.rank()),
        view.name(entry.id()),
        say.points(scored == null ? null : scored.total()),
        say.points(scored == null ? null : scored.open()),
        say.word("answer", entry.playable()),
        say.word("build", entry.build()),
        say.clock(entry.buildTime()),
        say.points(place.practicalRank()));
  }

  private String sentence(Finding finding) {
    return finding.entries().stream().map(view::name).collect(Collectors.joining(", "))
        + " ("
        + finding.round()
        + (finding.check().isEmpty() ? "" : ", " + finding.check())
        + "): "
        + finding.sentence(labels);
  }

  private Stream<String> headings(String... keys) {
    return Stream.of(keys).map(key -> labels.get(key));
  }

  private void table(Stream<String> header, Stream<Stream<String>> rows) {
    List<String> headings = header.toList();
    blocks.add(
        row(headings.stream())
            + "\n|"
            + "---|".repeat(headings.size())
            + rows.map(cells -> "\n" + row(cells)).collect(Collectors.joining()));
  }

  private void list(String title, List<String> lines) {
    if (!lines.isEmpty()) {
      blocks.add("## " + title);
      blocks.add(lines.stream().map(line -> "- " + plain(line)).collect(Collectors.joining("\n")));
    }
  }

  private void remark(boolean applies, String label, Object... arguments) {
    if (applies) {
      blocks.add(plain(labels.get(label, arguments)));
    }
  }

  private static String row(Stream<String> cells) {
    return cells.map(Markdown::plain).collect(Collectors.joining(" | ", "| ", " |"));
  }

  /** Text that Markdown shows as it is, on one line. */
  private static String plain(String text) {
    return text.replaceAll("[\\s\\p{Cntrl}]+", " ")
        .replaceAll(
            "[\\\\`*\\[\\]<>|~&$]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[#+-]|:(?=//)", "\\\\$0");
  }
}
