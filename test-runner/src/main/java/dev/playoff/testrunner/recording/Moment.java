package dev.playoff.testrunner.recording;

/** A tick of a recording: something that a photo can be taken of. */
public record Moment(Recording recording, int tick) {
  public Frame frame() {
    return recording.at(tick);
  }
}
