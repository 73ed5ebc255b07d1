package dev.playoff.testrunner.recording;

/** Something that the page did, other than drawing. */
public record Notice(int tick, Kind kind, String text) {
  /** What happened. */
  public enum Kind {
    /** It showed an alert, a confirmation or a prompt. */
    DIALOG,
    SOUND,
    /** A finger scrolled it, by this many pixels. */
    SCROLLED,
    /** Fingers zoomed it, to this scale. */
    ZOOMED,
    /** It asked for an address outside its folder. */
    OUTSIDE,
    /** It asked for a file that its folder lacks. */
    MISSING,
    /** The browser refused one of its scripts, as it does modules on a page opened from disk. */
    BLOCKED_SCRIPT,
    /** It runs code that neither follows our clock nor shows us its drawing. */
    UNSEEN,
    /** It stopped answering, here and again in a replay. */
    HUNG,
    /** It went on loading itself anew. */
    RELOADED,
    /** It ran out of memory or crashed its tab, here and again in a replay. */
    CRASHED
  }
}
