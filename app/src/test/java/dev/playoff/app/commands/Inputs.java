package dev.playoff.app.commands;

import dev.playoff.app.Launched;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Writes what the timed commands read, in any size, into a folder. Each method returns the name.
 */
record Inputs(Path folder) {
  String scores(int models) throws IOException {
    return lines(
        "scores-" + models + ".csv",
        "model,play,code,build_time",
        models,
        row -> "m%d,%d,%d,%d:30".formatted(row, row * 37 % 500, row * 91 % 500, row % 60));
  }

  /** Copies of a real log, end to end. */
  String log(int megabytes) throws IOException {
    Path real =
        Launched.ROOT.resolve(
            "log-aggregator/src/test/resources/dev/playoff/logaggregator/serverlog/router-b7423.log");
    String text = Files.readString(real);
    String name = "server-" + megabytes + ".log";
    Files.writeString(folder.resolve(name), text.repeat(megabytes * 1_000_000 / text.length()));
    return name;
  }

  /** A QA sheet, with a photo a row in {@code shots}. Every tenth photo is new. */
  String sheet(int rows) throws IOException {
    Path shots = Files.createDirectories(folder.resolve("shots"));
    for (int row = 0; row < rows; row++) {
      Path shot = shots.resolve(row + ".jpg");
      if (row % 10 == 0) {
        BufferedImage picture = new BufferedImage(1280, 960, BufferedImage.TYPE_3BYTE_BGR);
        picture.getGraphics().fillRect(row % 1000, row / 10, 200, 100);
        ImageIO.write(picture, "jpg", shot.toFile());
      } else {
        Files.copy(shots.resolve(row - 1 + ".jpg"), shot, StandardCopyOption.REPLACE_EXISTING);
      }
    }
    return lines(
        "sheet-" + rows + ".csv",
        "id,criterion,shots",
        rows,
        row -> "T%d,A box is shown,%<d.jpg".formatted(row));
  }

  /** A campaign file, and beside it a folder of that name with an empty folder for each entry. */
  String emptyEntries(int count) throws IOException {
    String name = "import-" + count;
    Files.writeString(folder.resolve(name + ".yaml"), "{name: " + name + ", contests: shooter}");
    for (int entry = 0; entry < count; entry++) {
      Path own = folder.resolve("%s/m%d_shooter_v%d".formatted(name, entry / 3, entry % 3 + 1));
      Files.createDirectories(own);
    }
    return name;
  }

  private String lines(String name, String header, int count, IntFunction<String> line)
      throws IOException {
    Files.write(
        folder.resolve(name),
        Stream.concat(Stream.of(header), IntStream.range(0, count).mapToObj(line)).toList());
    return name;
  }
}
