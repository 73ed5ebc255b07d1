package dev.playoff.app.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What can befall a cluster. */
enum Fault {
  KILLED_AGENT_RUNNER,
  KILLED_LOG_AGGREGATOR,
  KILLED_TEST_RUNNER,
  KILLED_JUDGE,
  KILLED_SCOREBOARD,
  PAUSED_AGENT_RUNNER,
  PAUSED_WORKER,
  TERMINATED_WORKER,
  SECOND_RUNNER,
  RESTARTED_BROKER,
  WIPED_BROKER,
  STORE_AWAY,
  FULL_DISK,
  FAILING_MODEL_SERVER;

  /** One shuffled deck after another, so that every kind comes as often. */
  static List<Fault> deal(int count, Random random) {
    List<Fault> dealt = new ArrayList<>();
    while (dealt.size() < count) {
      List<Fault> deck = new ArrayList<>(List.of(values()));
      Collections.shuffle(deck, random);
      dealt.addAll(deck);
    }
    return dealt.subList(0, count);
  }
}
