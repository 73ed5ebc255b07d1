package dev.playoff.judge.sheet;

import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Photo;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A sheet's photos, read on all cores. Copies of one file are decoded once. */
final class Album {
  private static final int MOST_PHOTOS = 20_000;
  private static final int MOST_NAMED = 5;
  private static final Pattern BEFORE =
      Pattern.compile("(?i)(?<![a-z])(before|pre)(?![a-z])|(?-i:Before(?![a-z]))|[ _-]전[ _.-]");
  private static final Pattern AFTER =
      Pattern.compile("(?i)(?<![a-z])after(?![a-z])|(?-i:After(?![a-z]))|[ _-]후[ _.-]");

  private final ShotFolders folders;
  private final Map<Path, Picture> pictures = new ConcurrentHashMap<>();
  private final Map<Path, String> damage = new ConcurrentHashMap<>();

  /** A cell's photos, and a sentence for each that cannot be had. */
  record Found(List<Shot> shots, List<String> problems) {}

  Album(ShotFolders folders, List<String> cells) {
    this.folders = folders;
    List<Path> files =
        cells.stream()
            .flatMap(cell -> folders.names(cell).stream())
            .filter(name -> !folders.find(name).isEmpty())
            .distinct()
            .flatMap(name -> folders.find(name).stream())
            .distinct()
            .toList();
    if (files.size() > MOST_PHOTOS) {
      throw new BadInput("The sheet names more than the limit of 20,000 photos. Split it.");
    }
    files.parallelStream().collect(Collectors.groupingBy(Album::content)).values().stream()
        .toList()
        .parallelStream()
        .forEach(this::read);
  }

  Found of(String cell) {
    List<Shot> shots = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    for (String name : folders.names(cell)) {
      List<Path> files = folders.find(name);
      Picture picture = files.isEmpty() ? null : pictures.get(files.get(0));
      if (files.isEmpty()) {
        problems.add("The photo " + name + " is missing.");
      } else if (picture == null) {
        problems.add("The photo " + name + " cannot be used: " + damage.get(files.get(0)) + ".");
      } else if (!files.stream().allMatch(file -> picture.equals(pictures.get(file)))) {
        problems.add(
            "The photo %s could be any of %s files, such as %s. Name its folder too."
                .formatted(name, files.size(), Iterables.limit(files, MOST_NAMED)));
      } else {
        shots.add(new Shot(name, picture, role(files.get(0).getFileName().toString())));
      }
    }
    return new Found(shots, problems);
  }

  Path file(String name) {
    return folders.find(name).get(0);
  }

  private void read(List<Path> copies) {
    try {
      Picture picture = Picture.read(copies.get(0));
      copies.forEach(file -> pictures.put(file, picture));
    } catch (IOException e) {
      copies.forEach(file -> damage.put(file, String.valueOf(e.getMessage())));
    }
  }

  private static Object content(Path file) {
    try {
      return MoreFiles.asByteSource(file).hash(Hashing.sha256());
    } catch (IOException e) {
      // It is a group of its own, and reading it as a picture will say what is wrong.
      return file;
    }
  }

  private static Photo.Role role(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    boolean before = BEFORE.matcher(composed).find();
    return before == AFTER.matcher(composed).find()
        ? Photo.Role.SHOWS
        : before ? Photo.Role.BEFORE : Photo.Role.AFTER;
  }
}
