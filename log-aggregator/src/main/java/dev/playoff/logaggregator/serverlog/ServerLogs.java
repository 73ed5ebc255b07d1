package dev.playoff.logaggregator.serverlog;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.playoff.core.fault.BadInput;
import dev.playoff.logaggregator.metrics.Figures;
import dev.playoff.logaggregator.metrics.Tally;
import dev.playoff.logaggregator.serverlog.Instance.Identity;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Sums llama-server logs by model, in constant memory. */
public final class ServerLogs {

  /** What a file turned out to hold. */
  public enum Content {
    REQUESTS,
    NO_REQUESTS,
    NOT_A_LOG
  }

  private final Window window;
  private final Map<Identity, Tally> tallies = new HashMap<>();

  /** A router names its ports on one output stream, and its children write to the other. */
  private final SetMultimap<String, String> namesByPort = HashMultimap.create();

  public ServerLogs(Window window) {
    this.window = window;
  }

  /** Reads a file; {@code -} is standard input. */
  public Content add(Path file) {
    String name = file.toString();
    try (InputStream log = name.equals("-") ? System.in : Files.newInputStream(file)) {
      return add(name.endsWith(".gz") ? new GZIPInputStream(log, 1 << 16) : log);
    } catch (NoSuchFileException e) {
      throw new BadInput(file + ": there is no such file.", e);
    } catch (AccessDeniedException e) {
      throw new BadInput(file + ": you may not read it.", e);
    } catch (IOException | BadInput e) {
      throw new BadInput(file + ": " + e.getMessage(), e);
    }
  }

  Content add(InputStream log) throws IOException {
    LogReader reader = new LogReader(window);
    Map<Identity, Tally> read = reader.read(asUtf8(log));
    read.forEach((who, tally) -> tallies.computeIfAbsent(who, key -> new Tally()).addAll(tally));
    reader.named().forEach(who -> namesByPort.put(who.port(), who.name()));
    if (!reader.recognised()) {
      return Content.NOT_A_LOG;
    }
    return read.values().stream().allMatch(Tally::isEmpty) ? Content.NO_REQUESTS : Content.REQUESTS;
  }

  public SortedMap<String, Figures> byModel() {
    Map<String, Tally> sums = new HashMap<>();
    tallies.forEach(
        (who, tally) -> sums.computeIfAbsent(name(who), key -> new Tally()).addAll(tally));
    SortedMap<String, Figures> figures = new TreeMap<>();
    sums.forEach((name, sum) -> figures.put(name, sum.figures()));
    return figures;
  }

  /** Windows PowerShell saves a program's output as UTF-16. */
  private static InputStream asUtf8(InputStream log) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(log)
            .setByteOrderMarks(ByteOrderMark.UTF_16LE)
            .get();
    return marked.hasBOM()
        ? ReaderInputStream.builder()
            .setReader(new InputStreamReader(marked, UTF_16LE))
            .setCharset(UTF_8)
            .get()
        : marked;
  }

  static String modelIn(String file) {
    return file.replaceAll(".*[/\\\\]|(?i)(-\\d{5}-of-\\d{5})?\\.gguf$", "");
  }

  private String name(Identity who) {
    Set<String> names = namesByPort.get(who.port());
    if (who.name() != null) {
      return who.name();
    }
    if (names.size() == 1) {
      return names.iterator().next();
    }
    if (who.file() != null) {
      return modelIn(who.file());
    }
    return who.port().isEmpty() ? "unknown" : "port " + who.port();
  }
}
