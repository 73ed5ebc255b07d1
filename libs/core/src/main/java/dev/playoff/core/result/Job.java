package dev.playoff.core.result;

import dev.playoff.core.entry.EntryId;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One step of the pipeline for one entry. Testing or judging it again is a new revision. */
public record Job(EntryId entry, Step step, int revision) {
  private static final Pattern KEY =
      Pattern.compile(
          "campaigns/([^/]+)/jobs/([^/]+)/([^/]+)/([^/]+)/(\\d{1,9})/([a-z]+)-(\\d{1,9})");

  /** The job's first revision. */
  public Job(EntryId entry, Step step) {
    this(entry, step, 1);
  }

  /** The reverse of {@link #key}. */
  public static Job parse(String key) {
    Matcher parts = KEY.matcher(key);
    if (!parts.matches()) {
      throw new IllegalArgumentException("Not a job's key: " + key);
    }
    return new Job(
        new EntryId(
            parts.group(1),
            parts.group(2),
            parts.group(3),
            parts.group(4),
            Integer.parseInt(parts.group(5))),
        Step.valueOf(parts.group(6).toUpperCase(Locale.ROOT)),
        Integer.parseInt(parts.group(7)));
  }

  /** The prefix of all the jobs of a campaign. */
  public static String prefix(String campaign) {
    return "campaigns/" + campaign + "/jobs/";
  }

  /** What a message carries, and the folder that holds the job's attempts and result. */
  public String key() {
    return prefix(entry.campaign()) + path();
  }

  /** The prefix of one attempt's files, apart from the keys that the plan lists. */
  public String files(int attempt) {
    return "campaigns/" + entry.campaign() + "/files/" + path() + "/" + attempt + "/";
  }

  private String path() {
    return entry.path() + "/" + step.word() + "-" + revision;
  }
}
