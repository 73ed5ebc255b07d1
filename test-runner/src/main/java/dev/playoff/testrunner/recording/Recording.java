package dev.playoff.testrunner.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** What was done and observed in one run of a game. Its device, seed and steps reproduce it. */
public final class Recording {
  private final Device device;
  private final int seed;
  private final List<Step> steps = new ArrayList<>();
  private final NavigableMap<Integer, Frame> frames = new TreeMap<>();
  private final List<Notice> notices = new ArrayList<>();
  private final List<Uncaught> errors = new ArrayList<>();
  private final Map<Integer, byte[]> photos = new HashMap<>();
  private final NavigableMap<Integer, byte[]> film = new TreeMap<>();
  private int end;

  public Recording(Device device, int seed) {
    this.device = device;
    this.seed = seed;
  }

  /** On the desktop. */
  public Recording(int seed) {
    this(Device.DESKTOP, seed);
  }

  public Device device() {
    return device;
  }

  public int seed() {
    return seed;
  }

  /** The last tick that was played. */
  public int end() {
    return end;
  }

  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** All that was done from one tick up to another, to be done again. */
  public Action inputs(int from, int to) {
    return new Action(steps, end).part(from, to);
  }

  /** The last frame that was looked at by this tick; an empty one if there is none. */
  public Frame at(int tick) {
    Map.Entry<Integer, Frame> last = frames.floorEntry(tick);
    return last == null ? new Frame(0, List.of(), 0, Viewport.of(device)) : last.getValue();
  }

  /** The frames from one tick to another, both included. */
  public List<Frame> frames(int from, int to) {
    return from > to ? List.of() : List.copyOf(frames.subMap(from, true, to, true).values());
  }

  public List<Frame> framesFrom(int tick) {
    return frames(tick, end);
  }

  public Moment moment(int tick) {
    return new Moment(this, Math.min(tick, end));
  }

  public List<Notice> notices(Notice.Kind... kinds) {
    return notices.stream().filter(notice -> List.of(kinds).contains(notice.kind())).toList();
  }

  /** The hang or crash that cut the run short. */
  public Optional<Notice> breakdown() {
    return notices(Notice.Kind.HUNG, Notice.Kind.RELOADED, Notice.Kind.CRASHED).stream()
        .findFirst();
  }

  public List<Uncaught> errors() {
    return Collections.unmodifiableList(errors);
  }

  /** A JPEG, if one was taken at this tick. */
  public Optional<byte[]> photo(int tick) {
    return Optional.ofNullable(photos.get(tick));
  }

  public void reach(int tick) {
    end = tick;
  }

  public void add(Step step) {
    steps.add(step);
  }

  public void add(Frame frame) {
    frames.put(frame.tick(), frame);
  }

  public void add(Notice notice) {
    notices.add(notice);
  }

  public void add(Uncaught error) {
    errors.add(error);
  }

  public void addPhoto(int tick, byte[] jpeg) {
    photos.put(tick, jpeg);
  }

  /** Small WebP pictures, by tick. */
  public NavigableMap<Integer, byte[]> film() {
    return Collections.unmodifiableNavigableMap(film);
  }

  public void addStill(int tick, byte[] webp) {
    film.put(tick, webp);
  }
}
