package dev.playoff.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Size;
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
  private boolean ended;

  /** Asking starts a process, so it is asked only for a redraw. */
  private Size size;

  private LiveArea(Terminal terminal) {
    this.terminal = terminal;
    size = terminal.getSize();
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
    if (ended || lines.equals(shown)) {
      return;
    }
    size = terminal.getSize();
    shown.forEach(line -> terminal.puts(Capability.cursor_up));
    terminal.puts(Capability.carriage_return);
    shown = lines.stream().limit(Math.max(1, room())).toList();
    // Some terminals keep a screen that is cleared from its top in their history, so each line
    // clears its own rest.
    for (AttributedString line : shown) {
      terminal
          .writer()
          .print(harmless(line).columnSubSequence(0, size.getColumns() - 1).toAnsi(terminal));
      terminal.puts(Capability.clr_eol);
      terminal.writer().println();
    }
    terminal.puts(Capability.clr_eos);
    terminal.flush();
  }

  /** How many lines fit the window. */
  public synchronized int room() {
    return size.getRows() - 1;
  }

  /** Adds a last line, over the echo of a Ctrl-C, and draws nothing after it. */
  public synchronized void end(String line) {
    ended = true;
    terminal.puts(Capability.carriage_return);
    terminal.writer().println(line);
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
