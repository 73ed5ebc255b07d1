package dev.playoff.agentrunner.qualification;

import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.ModelServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries requirements again and again, and passes each finding on as soon as it is known. */
record Examination(
    List<Requirement> requirements,
    int repeats,
    AgentSettings settings,
    Consumer<Finding> findings) {

  /** Something that takes the server, and may find it at fault. */
  @FunctionalInterface
  interface Use<T> {
    T get() throws IOException, InterruptedException;
  }

  /** The requirements that are about one model. If it does not load, each is an error. */
  void of(Model model, Use<ModelServer> host) throws InterruptedException {
    List<Requirement> own = requirements.stream().filter(one -> one.trial().isPresent()).toList();
    if (own.isEmpty()) {
      return;
    }
    try {
      ModelServer server = host.get();
      String id = server.resolve(model.id());
      Context context = Context.of(model, server.loadAlone(id).context());
      Candidate candidate = new Candidate(server, model, id, context, settings);
      for (Requirement requirement : own) {
        Trial trial = requirement.trial().orElseThrow();
        repeat(model.alias(), requirement, () -> trial.measure(candidate));
      }
    } catch (IOException | OurFailure | BadInput notLoaded) {
      own.forEach(requirement -> report(model.alias(), requirement, List.of(), notLoaded));
    }
  }

  /** The requirements that are about several models together. */
  void ofResidence(ModelServer server) throws InterruptedException {
    for (Requirement requirement : requirements) {
      Residence residence = requirement.resident();
      if (residence != null) {
        repeat(
            String.join(" + ", residence.models()), requirement, () -> residence.measure(server));
      }
    }
  }

  private void repeat(String model, Requirement requirement, Use<Measurement> attempt)
      throws InterruptedException {
    List<Measurement> measurements = new ArrayList<>();
    try {
      while (measurements.size() < repeats) {
        measurements.add(attempt.get());
      }
      report(model, requirement, measurements, null);
    } catch (IOException | OurFailure e) {
      report(model, requirement, measurements, e);
    }
  }

  private void report(
      String model, Requirement requirement, List<Measurement> tries, @Nullable Exception error) {
    int passed = (int) tries.stream().filter(Measurement::met).count();
    boolean failed = passed < tries.size();
    Finding.Status unfailed = passed == repeats ? Finding.Status.PASS : Finding.Status.ERROR;
    findings.accept(
        new Finding(
            model,
            requirement.name(),
            failed ? Finding.Status.FAIL : unfailed,
            passed,
            repeats,
            failed && passed > 0,
            Stream.concat(
                    tries.stream().map(Measurement::value),
                    Stream.ofNullable(error).map(cause -> String.valueOf(cause.getMessage())))
                .toList()));
  }
}
