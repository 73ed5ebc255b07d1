package dev.playoff.scoreboard.http;

import com.google.common.io.Files;
import io.vertx.core.http.impl.MimeMapping;
import java.util.Locale;
import java.util.Objects;

/** Tells a file's media type by its name. */
public final class MediaTypes {
  private MediaTypes() {}

  public static String of(String name) {
    String type =
        Objects.requireNonNullElse(
            MimeMapping.getMimeTypeForExtension(extension(name).replaceFirst("^[cm]js$", "js")),
            "application/octet-stream");
    return type.startsWith("text/") ? type + "; charset=utf-8" : type;
  }

  /** In lower case, without its dot. */
  public static String extension(String name) {
    return Files.getFileExtension(name).toLowerCase(Locale.ROOT);
  }
}
