package dev.playoff.judge.sheet;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.verdict.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A row, and what the judge made of it.
 *
 * @param judged null for a row that was not put to the judge
 */
public record JudgedRow(SheetRow row, @Nullable PhotoVerdict judged) {
  /** The judge's, or else the runner's own. */
  public Verdict verdict() {
    return judged == null ? row.runner() : judged.verdict();
  }

  public boolean alarm() {
    return judged != null && judged.alarm();
  }

  public List<String> gates() {
    return judged == null ? List.of() : judged.gates();
  }

  public String reason() {
    if (judged != null) {
      return judged.reason();
    }
    return row.runner() == Verdict.PASS || row.runner() == Verdict.NA
        ? "The runner's own verdict."
        : "Not judged. " + row.warnings().get(0);
  }

  public Optional<PhotoVerdict.Reading> reading() {
    return Optional.ofNullable(judged).map(PhotoVerdict::reading);
  }

  /** What the model said before the gates. */
  public Optional<Verdict> original() {
    return reading().map(PhotoVerdict.Reading::verdict);
  }

  public List<String> borrowed() {
    return reading().stream()
        .flatMap(reading -> reading.seen().stream())
        .filter(PhotoVerdict.Sight::borrowed)
        .map(PhotoVerdict.Sight::photo)
        .distinct()
        .toList();
  }

  /** A photo's name, and what the model says that it saw there. */
  public String caption(String photo) {
    return reading().stream()
        .flatMap(reading -> reading.seen().stream())
        .filter(sight -> sight.photo().equals(photo))
        .map(sight -> ": " + sight.what())
        .collect(Collectors.joining("", photo, ""));
  }

  /** Empty if the second eye had no cause to look. */
  public String secondEye() {
    PhotoVerdict.SecondOpinion second = judged == null ? null : judged.secondEye();
    if (second == null) {
      return alarm() ? "It could not look." : "";
    }
    return second.verdict()
        + ", "
        + Math.round(second.confidence() * 100)
        + "% sure: "
        + second.reason();
  }

  /** The row as {@code --json} prints it, and as the JSON report holds it. */
  @JsonValue
  public Map<String, @Nullable Object> json() {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("id", row.id());
    json.put("verdict", verdict());
    json.put("gates", gates());
    json.put("alarm", alarm());
    json.put("reason", reason());
    json.put("judged", judged != null);
    json.put("warnings", row.warnings());
    json.put("reading", reading().orElse(null));
    json.put("secondEye", judged == null ? null : judged.secondEye());
    return json;
  }
}
