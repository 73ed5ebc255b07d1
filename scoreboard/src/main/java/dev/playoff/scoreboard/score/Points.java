package dev.playoff.scoreboard.score;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;

/** Points to one decimal, so that what is shown adds up exactly and equal totals are equal. */
public record Points(int tenths) {
  public static final Points NONE = new Points(0);

  public static Points of(double points) {
    // The nudge makes a half round up even where binary fractions put it a hair below.
    return new Points((int) Math.round(points * 10 + 1e-6));
  }

  public double value() {
    return tenths / 10.0;
  }

  public Points plus(Points other) {
    return new Points(tenths + other.tenths);
  }

  public Points minus(Points other) {
    return new Points(tenths - other.tenths);
  }

  public boolean any() {
    return tenths > 0;
  }

  /** With no decimal unless it needs one: 612, or 756.5. */
  @JsonValue
  public BigDecimal decimal() {
    return tenths % 10 == 0 ? BigDecimal.valueOf(tenths / 10) : BigDecimal.valueOf(tenths, 1);
  }

  @Override
  public String toString() {
    return decimal().toString();
  }
}
