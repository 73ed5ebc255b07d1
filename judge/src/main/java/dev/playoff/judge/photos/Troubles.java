package dev.playoff.judge.photos;

import dev.playoff.models.chat.ChatFailure;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What went wrong in a run, for its report. Each sentence is kept once. */
public final class Troubles {
  private final Set<String> errors = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private boolean onlyPictures = true;

  /** Work was left undone, and a rerun may finish it. */
  public synchronized void error(ChatFailure failure) {
    errors.add(failure.why());
    onlyPictures &= failure.kind() == ChatFailure.Kind.NO_PICTURES;
  }

  public synchronized void note(String note) {
    notes.add(note);
  }

  public synchronized List<String> errors() {
    return List.copyOf(errors);
  }

  public synchronized List<String> notes() {
    return List.copyOf(notes);
  }

  /** Whether nothing is wrong but that the model reads text alone, which no rerun will mend. */
  public synchronized boolean onlyPictures() {
    return onlyPictures;
  }
}
