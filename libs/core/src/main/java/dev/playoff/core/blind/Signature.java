package dev.playoff.core.blind;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Folder;
import java.util.regex.Pattern;

/** Tells whether a running game could put a name on the screen, and so into its photos. */
public final class Signature {
  private static final Pattern NEVER_LOADED = Pattern.compile("(?i)\\.(md|txt)$|(^|/)\\.git/");

  private final Redaction names;

  public Signature(Campaign campaign, EntryId entry) {
    names = Redaction.ofAuthor(entry.model(), campaign.models());
  }

  /** A script that is not plain text counts, since it cannot be searched. */
  public boolean mayBeIn(Folder game) {
    return game.files().keySet().stream()
        .filter(path -> !NEVER_LOADED.matcher(path).find())
        .anyMatch(
            path ->
                names.finds(path)
                    || unreadable(game, path)
                    || game.text(path)
                        .filter(text -> names.finds(Comments.replace(path, text, comment -> "")))
                        .isPresent());
  }

  private static boolean unreadable(Folder game, String path) {
    return Folder.isCode(path) && !Folder.isText(game.read(path).orElseThrow());
  }
}
