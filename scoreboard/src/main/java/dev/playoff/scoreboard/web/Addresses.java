package dev.playoff.scoreboard.web;

import com.google.common.base.CharMatcher;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.evidence.Links;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.Signatures;

/** The links of one page, each relative to it. */
public final class Addresses {
  /** Stands in a repeat's place, after a letter in a model's. */
  static final String BLIND = "blind";

  private final String here;
  private final Language language;
  private final Signatures signatures;

  Addresses(String here, Language language, Signatures signatures) {
    this.here = here;
    this.language = language;
    this.signatures = signatures;
  }

  public String site(String path) {
    return "../".repeat(CharMatcher.is('/').countIn(here)) + Links.to(path);
  }

  /** This page in the other language, whose folder is a reviewer's last and anyone else's first. */
  public String translation() {
    String other = (language == Language.EN ? Language.KO : Language.EN).word();
    return site(here.replaceFirst("^(en|ko)(?=/)|(?<=^review/.{1,999}/)(en|ko)(?=/[^/]*$)", other));
  }

  public String campaigns() {
    return site(language.word() + "/index.html");
  }

  public String campaign(Campaign campaign, String page) {
    return page(campaign.name(), page);
  }

  public String round(Campaign campaign, String contest, String round, String page) {
    return page(String.join("/", campaign.name(), contest, round), page);
  }

  public String entry(EntryId entry) {
    return entry(entry, "index");
  }

  public String entry(EntryId entry, String page) {
    return page(folder(entry), page);
  }

  public String json(EntryId entry) {
    return site("api/" + folder(entry) + ".json");
  }

  public String standingsJson(Campaign campaign) {
    return site("api/" + campaign.name() + "/standings.json");
  }

  public String photo(EntryId entry, String file) {
    return site("photos/" + folder(entry) + "/" + file);
  }

  /** Empty if the entry has no picture. */
  public String poster(Summary entry) {
    String still = entry.played().still();
    return still == null ? "" : photo(entry.id(), still);
  }

  /** A model's entry in a round, or the round if the model has several there. */
  public String inRound(View view, String contest, String round, String model) {
    EntryId first = new EntryId(view.campaign().name(), contest, round, model, 1);
    return view.campaign().repeats() == 1
        ? entry(first)
        : round(view.campaign(), contest, round, "index");
  }

  public String game(Summary entry) {
    return site(signatures.sign("play/" + folder(entry.id()) + "/") + entry.page());
  }

  String blindGame(EntryId entry, String letter, String page) {
    return site(
        signatures.sign(
                String.join(
                    "/",
                    "play",
                    entry.campaign(),
                    entry.contest(),
                    entry.round(),
                    letter,
                    BLIND,
                    ""))
            + page);
  }

  /** The link that a reviewer is given. */
  public String reviewer(Campaign campaign, String round) {
    return site(
        signatures.sign("review/" + campaign.name() + "/" + round + "/")
            + language.word()
            + "/index.html");
  }

  private String page(String folder, String page) {
    return site(language.word() + "/" + folder + "/" + page + ".html");
  }

  static String folder(EntryId entry) {
    return entry.campaign() + "/" + entry.path();
  }
}
