package dev.playoff.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Builds the bubblewrap command around an untrusted program. The program sees the system's software
 * read-only, an empty {@code /tmp} and what is bound here: no other files, no variables, no other
 * process, no terminal, and no network but a loopback of its own.
 *
 * <p>The sandbox dies with the <em>thread</em> that started it, so that thread must outlive it.
 */
public final class Sandbox {
  /** The search path inside. */
  public static final String PATH = "/usr/local/bin:/usr/bin:/bin";

  // Never all of /usr or /etc: projects live in /usr/src, and root could read the secrets in /etc.
  private static final List<String> SYSTEM =
      List.of(
          """
          /bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64
          /usr/libexec /usr/include /usr/share /usr/local/bin /usr/local/lib /usr/local/share/fonts
          /etc/alternatives /etc/ld.so.cache /etc/passwd /etc/group /etc/hosts /etc/nsswitch.conf
          /etc/fonts /var/cache/fontconfig /etc/chromium.d /etc/ssl/certs /etc/ssl/openssl.cnf
          /etc/pki/tls/certs /etc/pki/ca-trust /etc/ca-certificates/extracted
          """
              .split("\\s+"));

  private final List<String> options = new ArrayList<>();
  private final Map<String, String> variables =
      new TreeMap<>(Map.of("PATH", PATH, "HOME", "/tmp", "LANG", "C.UTF-8"));

  /** Shows a file or folder, read-only, at another path. A later bind covers an earlier one. */
  public Sandbox readable(Path outside, String inside) {
    options.addAll(List.of("--ro-bind", outside.toAbsolutePath().toString(), inside));
    return this;
  }

  public Sandbox writable(Path outside, String inside) {
    options.addAll(List.of("--bind", outside.toAbsolutePath().toString(), inside));
    return this;
  }

  public Sandbox workingIn(String inside) {
    options.addAll(List.of("--chdir", inside));
    return this;
  }

  /** Makes the program process 1, so that once the command has ended nothing inside is alive. */
  public Sandbox asInit() {
    options.add("--as-pid-1");
    return this;
  }

  /** Sets a variable inside. It shows in the host's process list, so it is no place for a key. */
  public Sandbox variable(String name, String value) {
    variables.put(name, value);
    return this;
  }

  /** The whole command line. Open file descriptors pass through, and more arguments may follow. */
  public List<String> command(List<String> program) {
    // Bubblewrap stays inside as process 1, where its own variables can be read, hence "env -i".
    List<String> command = new ArrayList<>(List.of("env", "-i", Bubblewrap.program().toString()));
    command.addAll(List.of("--unshare-all", "--die-with-parent", "--new-session"));
    command.addAll(List.of("--cap-drop", "ALL", "--hostname", "localhost"));
    SYSTEM.forEach(path -> command.addAll(List.of("--ro-bind-try", path, path)));
    command.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
    command.addAll(List.of("--tmpfs", "/dev/shm", "--tmpfs", "/tmp"));
    command.addAll(options);
    command.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/"));
    variables.forEach((name, value) -> command.addAll(List.of("--setenv", name, value)));
    command.add("--");
    command.addAll(program);
    return command;
  }
}
