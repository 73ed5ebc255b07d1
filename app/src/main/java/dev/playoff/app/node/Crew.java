package dev.playoff.app.node;

import dev.playoff.agentrunner.build.BuildWork;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.Attempt;
import dev.playoff.core.worker.Broker;
import dev.playoff.core.worker.ShareLoop;
import dev.playoff.core.worker.StepWork;
import dev.playoff.core.worker.Topics;
import dev.playoff.core.worker.Worker;
import dev.playoff.judge.worker.JudgeWork;
import dev.playoff.testrunner.worker.PlaytestWork;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The workers that take long jobs in this process: builds, playtests and judgings. */
final class Crew implements AutoCloseable {
  private final NodeOptions options;
  private final Broker broker;
  private final Topics topics;
  private final Worker worker;
  private final Leases leases;
  private final BuildWork builds;
  private final Meters meters;
  private final Map<String, List<ShareLoop>> builders = new HashMap<>();
  private final List<ShareLoop> loops = new ArrayList<>();
  private final List<PlaytestWork> playtesters = new ArrayList<>();

  /** An attempt is in hand until its result is stored, when its folder goes. */
  private final Set<Attempt> buildsInHand = ConcurrentHashMap.newKeySet();

  private boolean building = true;

  Crew(
      NodeOptions options,
      Broker broker,
      Topics topics,
      Worker worker,
      Leases leases,
      Meters meters) {
    this.options = options;
    this.broker = broker;
    this.topics = topics;
    this.worker = worker;
    this.leases = leases;
    builds = new BuildWork(leases, options.store().folder().root());
    this.meters = meters;

    hirePlaytesters(options.testWorkers(options.roles().contains(Role.AGENT_RUNNER)));
    if (options.roles().contains(Role.JUDGE)) {
      start(Topics.JUDGINGS, Step.JUDGING, new JudgeWork(leases));
    }
  }

  /** Makes sure that each of the campaign's servers has its builders. */
  synchronized void serve(Campaign campaign) {
    for (Server server : campaign.servers()) {
      List<ShareLoop> own = builders.computeIfAbsent(server.name(), name -> new ArrayList<>());
      while (building && options.builds(server) && own.size() < server.parallel()) {
        if (own.isEmpty() && !options.store().embedded()) {
          releaseAbandoned(server);
        }
        own.add(start(Topics.builds(server), Step.BUILD, this::build));
      }
    }
  }

  /** With no build left to disturb, as after an import, the waiting games may use every core. */
  synchronized void spreadPlaytests(Plan plan) {
    List<Job> left = plan.jobs().stream().filter(job -> !plan.state(job).ended()).toList();
    if (building && left.stream().noneMatch(job -> job.step() == Step.BUILD)) {
      long games = left.stream().filter(job -> job.step() == Step.PLAYTEST).count();
      hirePlaytesters(Math.min(games, options.testWorkers(false)));
    }
  }

  /** Takes no further build, and says whether those in hand have ended. */
  synchronized boolean drainBuilds() {
    building = false;
    List<ShareLoop> all = builders.values().stream().flatMap(List::stream).toList();
    // A build that still waits for its server loses nothing by being handed back.
    boolean begun =
        buildsInHand.stream()
            .anyMatch(attempt -> attempt.activity().building() && Files.exists(attempt.folder()));
    all.forEach(begun ? ShareLoop::drain : ShareLoop::interrupt);
    return all.stream().allMatch(ShareLoop::drained);
  }

  @Override
  public synchronized void close() {
    building = false;
    loops.forEach(ShareLoop::interrupt);
    loops.forEach(ShareLoop::close);
    playtesters.forEach(PlaytestWork::close);
  }

  private void hirePlaytesters(long count) {
    while (options.roles().contains(Role.TEST_RUNNER) && playtesters.size() < count) {
      PlaytestWork work = new PlaytestWork();
      playtesters.add(work);
      start(Topics.PLAYTESTS, Step.PLAYTEST, work);
    }
  }

  private void releaseAbandoned(Server server) {
    try {
      leases.releaseAbandoned(server);
    } catch (IOException e) {
      throw new OurFailure("The lock on " + server.url() + " cannot be taken: " + e, e);
    }
  }

  private Result build(Attempt attempt) throws IOException, InterruptedException {
    buildsInHand.removeIf(earlier -> !Files.exists(earlier.folder()));
    buildsInHand.add(attempt);
    return builds.run(attempt);
  }

  private ShareLoop start(String topic, Step step, StepWork work) {
    StepWork measured = meters.measuring(work);
    ShareLoop loop =
        new ShareLoop(broker, topics, topic, key -> worker.handle(key, step, measured));
    loops.add(loop);
    return loop;
  }
}
