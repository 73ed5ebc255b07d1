package dev.playoff.scoreboard.imports;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.Suggestion;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells from a folder's name, such as {@code test_{alias}_{contest}_{round}}, which entry it is.
 */
final class FolderPattern {
  private static final Pattern PIECE = Pattern.compile("\\{([^{}]*)}|\\*|[^{*]+|\\{");
  private static final String WORD_EDGE = "(?:(?<![\\p{L}\\p{N}])|(?![\\p{L}\\p{N}]))";

  private final Campaign campaign;
  private final String text;
  private final Set<String> placeholders = new HashSet<>();
  private final Pattern regex;

  FolderPattern(String text, Campaign campaign) {
    this.campaign = campaign;
    this.text = text;
    List<Round> rounds =
        campaign.contests().stream().flatMap(contest -> contest.rounds().stream()).toList();
    Map<String, String> meanings =
        Map.of(
            "alias",
            campaign.models().isEmpty() ? EntryId.NAME.pattern() : anyOf(aliases()),
            "contest",
            anyOf(campaign.contests().stream().map(Contest::id)),
            "round",
            anyOf(rounds.stream().map(Round::id)),
            "repeat",
            "0*(?:100|[1-9]\\d?)");
    regex =
        Pattern.compile(
            PIECE
                .matcher(text)
                .replaceAll(piece -> Matcher.quoteReplacement(translate(piece, meanings))),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    require("alias", true);
    require("contest", campaign.contests().size() > 1);
    require("round", rounds.size() > campaign.contests().size());
  }

  /** How many folders deep the pattern reaches. */
  int depth() {
    return Path.of(text).getNameCount();
  }

  /** A model that the campaign does not list keeps the folder's spelling. */
  Optional<EntryId> entry(Path folder) {
    int count = folder.getNameCount();
    Matcher name =
        regex.matcher(count < depth() ? "" : folder.subpath(count - depth(), count).toString());
    if (!name.matches()) {
      return Optional.empty();
    }
    String alias =
        aliases()
            .filter(name.group("alias")::equalsIgnoreCase)
            .findFirst()
            .orElse(name.group("alias"));
    int repeat = placeholders.contains("repeat") ? Integer.parseInt(name.group("repeat")) : 1;
    return campaign.contests().stream()
        .filter(contest -> names(name, "contest", contest.id()))
        .flatMap(
            contest ->
                contest.rounds().stream()
                    .filter(round -> names(name, "round", round.id()))
                    .map(
                        round ->
                            new EntryId(campaign.name(), contest.id(), round.id(), alias, repeat)))
        .findFirst();
  }

  /** The pattern, and what the campaign lets its placeholders be. */
  String explain() {
    return "'%s' with %s in %s"
        .formatted(
            text,
            campaign.models().isEmpty()
                ? "any model"
                : "the models " + aliases().collect(Collectors.joining(", ")),
            campaign.contests().stream()
                .map(
                    contest ->
                        contest.id()
                            + " "
                            + contest.rounds().stream()
                                .map(Round::id)
                                .collect(Collectors.joining("/")))
                .collect(Collectors.joining(", ")));
  }

  private boolean names(Matcher name, String placeholder, String id) {
    return !placeholders.contains(placeholder) || name.group(placeholder).equalsIgnoreCase(id);
  }

  private String translate(MatchResult piece, Map<String, String> meanings) {
    String placeholder = piece.group(1);
    if (placeholder == null) {
      // A star takes whole words, and as few as it can: "gemma" is no entry of a model "ma".
      return piece.group().equals("*") ? "[^/]*?" + WORD_EDGE : Pattern.quote(piece.group());
    }
    if (!meanings.containsKey(placeholder)) {
      throw new BadInput(
          "The pattern '%s' cannot have {%s}. %s"
              .formatted(text, placeholder, Suggestion.among(placeholder, meanings.keySet())));
    }
    return placeholders.add(placeholder)
        ? "(?<" + placeholder + ">" + meanings.get(placeholder) + ")"
        : "\\k<" + placeholder + ">";
  }

  private void require(String placeholder, boolean needed) {
    if (needed && !placeholders.contains(placeholder)) {
      throw new BadInput(
          "The pattern '%s' needs {%s} to tell the entries apart.".formatted(text, placeholder));
    }
  }

  private Stream<String> aliases() {
    return campaign.models().stream().map(Model::alias);
  }

  private static String anyOf(Stream<String> names) {
    return names.map(Pattern::quote).collect(Collectors.joining("|"));
  }
}
