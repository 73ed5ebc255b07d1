package dev.playoff.scripted;

import java.util.List;

/** What a scripted model answers. It may take its time, or never return. */
@FunctionalInterface
public interface Script {
  Answer answer(Request request) throws InterruptedException;

  /** Gives these answers in turn within each conversation, and then says that it is done. */
  static Script inTurns(List<Answer> answers) {
    return request ->
        request.turn() < answers.size() ? answers.get(request.turn()) : Answer.say("Done.");
  }
}
