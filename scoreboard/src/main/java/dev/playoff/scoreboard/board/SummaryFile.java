package dev.playoff.scoreboard.board;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.models.chat.Consultant;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A campaign's summaries in the bucket. They only give a head start: losing them loses nothing. */
record SummaryFile(Bucket bucket, String campaign) {
  private static final Logger LOG = LoggerFactory.getLogger(SummaryFile.class);

  List<Summary> read() {
    Optional<byte[]> packed = bucket.get(key());
    try {
      return packed.isEmpty()
          ? List.of()
          : List.of(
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

  /** Another version of Playoff may score differently. */
  private String key() {
    return "scoreboard/summaries/" + campaign + "-" + Consultant.VERSION + ".json.gz";
  }
}
