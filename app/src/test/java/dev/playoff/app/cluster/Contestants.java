package dev.playoff.app.cluster;

import dev.playoff.app.Launched;
import dev.playoff.core.campaign.BuildRules;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.campaign.Price;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.Resource;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/** Three scripted models on one server, which notes who asks it, and a scripted judge. */
final class Contestants {
  /** Fits both of the judge's questions: it marks the code, and can tell nothing from photos. */
  private static final String JUDGEMENT =
      Json.write(
          Map.of(
              "items",
              List.of(
                  Map.of(
                      "id",
                      "R1",
                      "findings",
                      List.of(Map.of("quote", "PLAYER_SPEED = 240", "points", 20)))),
              "checks",
              IntStream.rangeClosed(1, 20)
                  .mapToObj(n -> Map.of("id", "C" + n, "verdict", "BLOCKED", "reason", "Unclear."))
                  .toList()));

  /** A request, by the entry's folder and by one run of its agent. */
  record Asked(Instant time, String folder, String run) {}

  final List<Asked> asked = new CopyOnWriteArrayList<>();
  private final AtomicBoolean failing = new AtomicBoolean();
  private final ScriptedServer models;
  private final ScriptedServer judge;
  private final Duration thought;

  /**
   * @param thought how long each reply takes
   */
  Contestants(Duration thought) throws IOException {
    this.thought = thought;
    Script model = this::answer;
    models = new ScriptedServer(Map.of("sound", model, "broken", model, "pageless", model));
    Script reviewer =
        request -> {
          Thread.sleep(thought.toMillis() * 2);
          return Answer.say(JUDGEMENT);
        };
    judge = new ScriptedServer(Map.of("eye", reviewer));
  }

  /** A contest whose rounds all ask for a page. */
  static Contest contest(List<String> rounds) {
    Contest page =
        Contests.load(
            "./page",
            Launched.ROOT.resolve("app/src/test/resources/dev/playoff/app/cluster"),
            "en");
    Round like = page.rounds().get(0);
    return new Contest(
        page.id(),
        page.genre(),
        rounds.stream()
            .map(id -> new Round(id, like.prompt(), like.timeLimit(), like.suites(), like.rubric()))
            .toList());
  }

  Campaign campaign(String name, List<String> rounds) {
    return Campaign.named(name)
        .models(models.url(), "sound", "broken", "pageless")
        .contest(contest(rounds))
        .coolDown(Duration.ZERO)
        .builds(
            new BuildRules(
                "{campaign}_{round}_{alias}",
                BuildRules.Network.CLOSED,
                List.of("bash", "-c", Resource.text(Contestants.class, "agent.sh")),
                BuildRules.Limits.DEFAULT))
        .judge(
            new JudgeSettings(
                judge.url(),
                "eye",
                null,
                null,
                null,
                null,
                null,
                new Price(3, 15),
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                List.of()))
        .build();
  }

  void failNextRequest() {
    failing.set(true);
  }

  private Answer answer(Request request) throws InterruptedException {
    String[] words = request.body().at("/messages/0/content").asText().split(" ");
    if (words.length == 3) {
      if (failing.getAndSet(false)) {
        return new Answer.Raw(500, Map.of(), "{\"error\": \"out of memory\"}");
      }
      asked.add(new Asked(Instant.now(), words[0], words[1]));
      Thread.sleep(thought.toMillis());
    }
    return Answer.say("Done.");
  }
}
