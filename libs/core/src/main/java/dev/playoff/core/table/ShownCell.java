package dev.playoff.core.table;

import com.google.common.base.Strings;
import dev.playoff.core.document.Durations;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** A workbook's cell as its writer saw it. Times, dates and percentages are stored as numbers. */
final class ShownCell {
  private static final MathContext AS_SPREADSHEETS_SHOW = new MathContext(15);

  // Quoted or escaped text, padding, and a colour or locale in brackets say nothing of the number.
  private static final Pattern LITERAL =
      Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[(?![hms]+])[^]\\[]*+]");

  private ShownCell() {}

  static String of(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    if (!(cell.getValue() instanceof BigDecimal stored)) {
      return cell.getText();
    }
    double number = stored.doubleValue();
    String format =
        LITERAL
            .matcher(String.valueOf(cell.getDataFormatString()).toLowerCase(Locale.ROOT))
            .replaceAll("");
    if (format.contains("y") || (format.contains("d") && format.contains("m"))) {
      LocalDateTime date = cell.asDate().plusNanos(500_000_000).truncatedTo(ChronoUnit.SECONDS);
      return date.toLocalDate() + (format.contains(":") ? " " + date.toLocalTime() : "");
    }
    if (format.contains(":") || format.contains("s")) {
      Duration time = Duration.ofSeconds(Math.round(number * Duration.ofDays(1).toSeconds()));
      return format.contains("s")
          ? Durations.clock(time)
          : String.format(Locale.ROOT, "%d:%02d", time.toHours(), time.toMinutesPart());
    }
    if (format.matches("0{2,20}") && number >= 0) {
      return Strings.padStart(plain(number), format.length(), '0');
    }
    return format.contains("%") ? plain(number * 100) + "%" : plain(number);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number)
        .round(AS_SPREADSHEETS_SHOW)
        .stripTrailingZeros()
        .toPlainString();
  }
}
