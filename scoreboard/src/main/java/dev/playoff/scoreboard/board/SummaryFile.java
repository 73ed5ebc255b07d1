package dev.playoff.scoreboard.board;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.verdict.Verdicts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.FileUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A campaign's summaries in the bucket. They only give a head start: losing them loses nothing. */
record SummaryFile(Bucket bucket, String campaign) {
  private static final Logger LOG = LoggerFactory.getLogger(SummaryFile.class);

  /** Other code may score differently, whether or not its version has another number. */
  private static final String CODE = hashOfJarsWith(Summary.class, Verdicts.class);

  List<Summary> read() {
    Optional<byte[]> packed = bucket.get(key());
    if (packed.isEmpty()) {
      bucket.list(folder()).forEach(outdated -> bucket.delete(outdated.key()));
      return List.of();
    }
    try {
      return List.of(
          Json.MAPPER.readValue(
              new GZIPInputStream(new ByteArrayInputStream(packed.get())), Summary[].class));
    } catch (IOException e) {
      LOG.warn("{} is damaged, and will be rebuilt: {}", key(), e.getMessage());
      return List.of();
    }
  }

  void write(Collection<Summary> summaries) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try {
      Json.MAPPER.writeValue(new GZIPOutputStream(packed), summaries);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    bucket.put(key(), packed.toByteArray());
  }

  private String folder() {
    return "scoreboard/summaries/" + campaign + "/";
  }

  private String key() {
    return folder() + CODE + ".json.gz";
  }

  private static String hashOfJarsWith(Class<?>... types) {
    Hasher hash = Hashing.murmur3_128().newHasher();
    for (Class<?> type : types) {
      File jarOrFolder = FileUtils.toFile(type.getProtectionDomain().getCodeSource().getLocation());
      try (Stream<Path> files = Files.walk(jarOrFolder.toPath())) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          hash.putBytes(Files.readAllBytes(file));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return hash.hash().toString();
  }
}
