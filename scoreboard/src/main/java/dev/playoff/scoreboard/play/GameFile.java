package dev.playoff.scoreboard.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.document.Resource;
import dev.playoff.core.entry.Folder;
import dev.playoff.scoreboard.http.MediaTypes;
import dev.playoff.scoreboard.http.Response;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * One of an entry's files, made safe to publish. A static host sends no headers of ours, so each
 * file that a browser could run as a document has to be harmless by its content alone.
 */
public final class GameFile {
  private static final String GUARD =
      Resource.text(GameFile.class, "guard.js")
          .replaceAll("(?s)/\\*.*?\\*/", "")
          .replaceAll("\\s+", " ");
  private static final Pattern DOCTYPE =
      Pattern.compile("(?i)\\s*(<!--[^<>]*-->\\s*){0,20}<!doctype[^<>]*>");
  private static final Pattern NEVER_A_DOCUMENT =
      Pattern.compile(
          "[cm]?js|css|json|txt|md|[ct]sv|ya?ml|wasm|bin|dat|glsl|wgsl|frag|vert|[fv]sh?|obj|mtl|gltf|glb|t[ms][xj]|ldtk|atlas|fnt|midi?|"
              + "png|jpe?g|gif|webp|avif|bmp|ico|mp3|wav|og[ga]|opus|m4a|aac|flac|mp4|webm|woff2?|[ot]tf");

  private GameFile() {}

  /** Whether a file is of a kind that cannot be made safe. */
  public static boolean withheld(String path) {
    String extension = MediaTypes.extension(path);
    return !List.of("html", "htm", "svg").contains(extension)
        && !NEVER_A_DOCUMENT.matcher(extension).matches();
  }

  /** Empty if the folder lacks the file, or it is withheld. */
  public static Optional<Response> of(Folder folder, String path) {
    return folder
        .read(path)
        .filter(content -> !withheld(path))
        .map(
            content ->
                switch (MediaTypes.extension(path)) {
                  case "html", "htm" -> guarded(new String(content, UTF_8), path);
                  case "svg" -> asPicture(content);
                  default -> content;
                })
        .map(
            content ->
                Response.file(path, content)
                    .with(
                        Response.POLICY,
                        "sandbox allow-scripts allow-forms allow-pointer-lock allow-modals; frame-ancestors 'self'")
                    .with("Access-Control-Allow-Origin", "*")
                    .with("Cross-Origin-Resource-Policy", "cross-origin"));
  }

  /** The guard goes first, on the first line, so that the game's line numbers stay as they are. */
  private static byte[] guarded(String page, String path) {
    String game = page.startsWith("\uFEFF") ? page.substring(1) : page;
    Matcher doctype = DOCTYPE.matcher(game);
    int start = doctype.lookingAt() ? doctype.end() : 0;
    String folder = "./" + "../".repeat(path.split("/").length - 1);
    String script =
        "<meta charset=utf-8><script data-folder=\"" + folder + "\">" + GUARD + "</script>";
    return (game.substring(0, start) + script + game.substring(start)).getBytes(UTF_8);
  }

  /** A drawing runs its scripts when it is opened alone, but never as a picture within another. */
  private static byte[] asPicture(byte[] drawing) {
    Element original =
        Jsoup.parse(new String(drawing, UTF_8), Parser.xmlParser()).firstElementChild();
    Document wrapper =
        Jsoup.parse(
            "<svg xmlns='http://www.w3.org/2000/svg'><image width='100%' height='100%'/></svg>",
            Parser.xmlParser());
    for (String name : List.of("width", "height", "viewBox", "preserveAspectRatio")) {
      if (original != null && original.hasAttr(name)) {
        wrapper.child(0).attr(name, original.attr(name));
      }
    }
    String[] box = wrapper.child(0).attr("viewBox").strip().split("[\\s,]+");
    Element picture = wrapper.child(0).child(0);
    if (box.length == 4) {
      picture.attr("x", box[0]).attr("y", box[1]);
    }
    picture.attr(
        "href", "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(drawing));
    return wrapper.outerHtml().getBytes(UTF_8);
  }
}
