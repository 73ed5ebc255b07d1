package dev.playoff.agentrunner.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.StringJoiner;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Where the tests run as root, repeats {@link MisbehavingAgentTest} as the user nobody. */
@ResourceLock("sleepers")
class OrdinaryUserTest {
  private static final String NOBODY = "65534";

  @Test
  void theSandboxHoldsForAUserWhoIsNotRoot(@TempDir Path folder) throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "the others ran as such a user");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    // Root's own folders are closed to that user.
    StringJoiner classPath = new StringJoiner(File.pathSeparator);
    for (String part : System.getProperty("java.class.path").split(File.pathSeparator)) {
      File source = new File(part);
      if (source.exists()) {
        File parent = folder.resolve("part-" + classPath.length()).toFile();
        FileUtils.copyToDirectory(source, parent);
        classPath.add(new File(parent, source.getName()).toString());
      }
    }
    ProcessBuilder java =
        new ProcessBuilder(
                "setpriv",
                "--reuid=" + NOBODY,
                "--regid=" + NOBODY,
                "--clear-groups",
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath.toString(),
                OrdinaryUserTest.class.getName(),
                folder.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true);
    Process process = java.start();

    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).contains("nobody passed eachFloodMeetsALimitAndIsGraded");
  }

  public static void main(String[] arguments) throws Exception {
    MisbehavingAgentTest.start(Files.createDirectory(Path.of(arguments[0], "data")));
    try {
      for (Method method : MisbehavingAgentTest.class.getDeclaredMethods()) {
        if (method.isAnnotationPresent(Test.class)) {
          method.invoke(new MisbehavingAgentTest());
          System.out.println(System.getProperty("user.name") + " passed " + method.getName());
        }
      }
    } finally {
      MisbehavingAgentTest.stop();
    }
  }
}
