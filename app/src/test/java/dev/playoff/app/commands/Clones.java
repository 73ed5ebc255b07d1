package dev.playoff.app.commands;

import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.result.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

/**
 * Grows a finished campaign of one entry, by copying its results in the built-in bucket's folder.
 */
final class Clones {
  private Clones() {}

  static String model(int number) {
    return "m%04d".formatted(number);
  }

  static void growTo(int entries, Path data, String name) throws IOException {
    StoreOptions options = CommandLine.populateCommand(new StoreOptions(), "--data=" + data);
    try (Store store = options.open()) {
      Campaign before = store.campaign(name);
      for (int number = before.models().size(); number < entries; number++) {
        for (String part : List.of("jobs", "files")) {
          copy(
              data.resolve("s3/playoff/campaigns/%s/%s/quick/v1".formatted(name, part)),
              model(number));
        }
      }
      new Campaigns(store.bucket())
          .save(
              Campaign.named(name)
                  .models(
                      before.servers().get(0).url(),
                      IntStream.range(0, entries).mapToObj(Clones::model).toArray(String[]::new))
                  .contest(before.contests().get(0))
                  .build());
    }
  }

  private static void copy(Path round, String model) throws IOException {
    Path source = round.resolve(model(0));
    try (Stream<Path> paths = Files.walk(source)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Path copy = round.resolve(model).resolve(source.relativize(file));
        Files.createDirectories(copy.getParent());
        if (file.endsWith(Results.NAME)) {
          // The server keeps an object's metadata in the file's attributes.
          Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
          Files.writeString(
              copy, Files.readString(file).replace(model(0), model), StandardOpenOption.WRITE);
        } else {
          Files.createLink(copy, file);
        }
      }
    }
  }
}
