package dev.playoff.testrunner.recording;

/** An upright rectangle on the page, in CSS pixels. */
public record Box(int x, int y, int width, int height) {
  /** The desktop suite's window. */
  public static final Box WINDOW = new Box(0, 0, 1280, 960);

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  public double centreX() {
    return x + width / 2.0;
  }

  public double centreY() {
    return y + height / 2.0;
  }

  /** The x that lies this part of the way across. */
  public int across(double part) {
    return (int) (x + width * part);
  }

  /** The y that lies this part of the way down. */
  public int down(double part) {
    return (int) (y + height * part);
  }

  public int area() {
    return width * height;
  }

  public int longSide() {
    return Math.max(width, height);
  }

  public int shortSide() {
    return Math.min(width, height);
  }

  /** The area that both boxes cover. */
  public int overlap(Box other) {
    return Math.max(0, -gapAcross(other)) * Math.max(0, -gapDown(other));
  }

  /** The part that both boxes cover; it has no area if there is none. */
  public Box common(Box other) {
    return new Box(
        Math.max(x, other.x),
        Math.max(y, other.y),
        Math.max(0, -gapAcross(other)),
        Math.max(0, -gapDown(other)));
  }

  /** The space between the boxes; negative where they overlap. */
  public int gap(Box other) {
    return Math.max(gapAcross(other), gapDown(other));
  }

  public int gapAcross(Box other) {
    return Math.max(x, other.x) - Math.min(right(), other.right());
  }

  public int gapDown(Box other) {
    return Math.max(y, other.y) - Math.min(bottom(), other.bottom());
  }

  /** From centre to centre. */
  public double distance(Box other) {
    double across = centreX() - other.centreX();
    double down = centreY() - other.centreY();
    return Math.sqrt(across * across + down * down);
  }

  public boolean holdsCentreOf(Box other) {
    return other.centreX() >= x
        && other.centreX() <= right()
        && other.centreY() >= y
        && other.centreY() <= bottom();
  }

  public Box union(Box other) {
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  public Box moved(double across, double down) {
    return new Box(x + (int) Math.round(across), y + (int) Math.round(down), width, height);
  }

  /** Larger on every side; smaller for negative margins. */
  public Box grown(int across, int down) {
    return new Box(x - across, y - down, width + 2 * across, height + 2 * down);
  }
}
