package dev.playoff.judge.photos;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.verdict.Photo;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A playtest's photos, each read once and labelled by its scene. */
public final class Gallery {
  private final Function<String, Path> files;
  private final Map<String, Picture> pictures = new HashMap<>();
  private final Map<Picture, Label> labels = new HashMap<>();

  /**
   * @param files where the photo of a name is
   */
  public Gallery(Function<String, Path> files) {
    this.files = files;
  }

  public Shot shot(Photo photo) {
    Picture picture = pictures.computeIfAbsent(photo.file(), this::read);
    labels.putIfAbsent(picture, new Label(photo.scene(), ""));
    return new Shot(photo.file(), picture, photo.role());
  }

  public List<Shot> shots(List<Photo> photos) {
    return photos.stream().map(this::shot).toList();
  }

  /** The labels of the photos that have been handed out. */
  public Map<Picture, Label> labels() {
    return labels;
  }

  private Picture read(String name) {
    try {
      return Picture.read(files.apply(name));
    } catch (IOException e) {
      throw new OurFailure(
          "The playtest's photo " + name + " cannot be read: " + e.getMessage(), e);
    }
  }
}
