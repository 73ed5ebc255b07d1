package dev.playoff.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.fault.OurFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Whether this machine can make a sandbox for this user, and the mend if it cannot. */
public final class Bubblewrap {
  private Bubblewrap() {}

  /**
   * Starts an empty sandbox, in some 20 ms. Throws {@link OurFailure} with the mend if it fails.
   */
  public static void probe() throws IOException, InterruptedException {
    Process trial =
        new ProcessBuilder(new Sandbox().command(List.of("true")))
            .redirectErrorStream(true)
            .start();
    String complaint = new String(trial.getInputStream().readAllBytes(), UTF_8);
    if (trial.waitFor() != 0) {
      throw new OurFailure(
          "The sandbox does not work here (%s). %s"
              .formatted(complaint.lines().findFirst().orElse(""), mend(Path.of("/"), program())));
    }
  }

  static Path program() {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw new OurFailure(
          "The sandbox needs Linux. Use Playoff's container image, or WSL2 on Windows.");
    }
    return Programs.require("bwrap", "sudo apt-get install bubblewrap");
  }

  static String mend(Path root, Path program) throws IOException {
    if (Files.exists(root.resolve(".dockerenv"))
        || Files.exists(root.resolve("run/.containerenv"))) {
      return "Start the container with --security-opt seccomp=unconfined --security-opt"
          + " apparmor=unconfined --security-opt systempaths=unconfined.";
    }
    if (is(root, "kernel/apparmor_restrict_unprivileged_userns", "1")) {
      return "AppArmor blocks it for ordinary users. Run: echo 'abi <abi/4.0>, profile"
          + " playoff-bwrap "
          + program
          + " flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/playoff-bwrap"
          + " && sudo apparmor_parser -r /etc/apparmor.d/playoff-bwrap";
    }
    if (is(root, "kernel/unprivileged_userns_clone", "0")) {
      return "Run: sudo sysctl kernel.unprivileged_userns_clone=1";
    }
    if (is(root, "user/max_user_namespaces", "0")) {
      return "Run: sudo sysctl user.max_user_namespaces=15000";
    }
    return "Bubblewrap needs user namespaces: 'unshare -Urn true' must succeed.";
  }

  private static boolean is(Path root, String setting, String value) throws IOException {
    Path file = root.resolve("proc/sys").resolve(setting);
    return Files.isReadable(file) && Files.readAllLines(file).contains(value);
  }
}
