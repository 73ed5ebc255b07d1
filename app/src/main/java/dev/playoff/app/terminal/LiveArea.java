package dev.playoff.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.InfoCmp.Capability;

/** Lines at the foot of a terminal's standard error, which are redrawn in place. */
public final class LiveArea implements AutoCloseable {
  private final Terminal terminal;
  private List<AttributedString> shown = List.of();

  private LiveArea(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Empty unless standard error is a terminal that can move its cursor. */
  public static Optional<LiveArea> open() {
    try {
      Terminal terminal =
          TerminalBuilder.builder()
              .system(true)
              .provider(TerminalBuilder.PROP_PROVIDER_EXEC)
              .systemOutput(TerminalBuilder.SystemOutput.SysErr)
              .nativeSignals(false)
              .encoding(UTF_8)
              .dumb(true)
              .build();
      if (terminal.getStringCapability(Capability.cursor_up) == null || terminal.getWidth() == 0) {
        terminal.close();
        return Optional.empty();
      }
      return Optional.of(new LiveArea(terminal));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether a person, and not a file or a pipe, gets standard output. */
  public static boolean outputIsTerminal() {
    return new ExecTerminalProvider().isSystemStream(SystemStream.Output);
  }

  /**
   * Replaces the lines. What does not fit the window is cut, and control characters are blanked.
   */
  public synchronized void show(List<AttributedString> lines) {
    if (lines.equals(shown)) {
      return;
    }
    var size = terminal.getSize();
    shown.forEach(line -> terminal.puts(Capability.cursor_up));
    terminal.puts(Capability.carriage_return);
    terminal.puts(Capability.clr_eos);
    shown = lines.stream().limit(Math.max(1, size.getRows() - 1)).toList();
    shown.forEach(
        line ->
            terminal
                .writer()
                .println(
                    harmless(line).columnSubSequence(0, size.getColumns() - 1).toAnsi(terminal)));
    terminal.flush();
  }

  /** Leaves the last lines on screen. */
  @Override
  public void close() throws IOException {
    terminal.close();
  }

  private static AttributedString harmless(AttributedString line) {
    var clean = new AttributedStringBuilder();
    for (int i = 0; i < line.length(); i++) {
      clean
          .style(line.styleAt(i))
          .append(Character.isISOControl(line.charAt(i)) ? ' ' : line.charAt(i));
    }
    return clean.toAttributedString();
  }
}
