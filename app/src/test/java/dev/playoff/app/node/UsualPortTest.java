package dev.playoff.app.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsualPortTest {
  private static final String HOST = "127.0.0.1";

  @TempDir Path data;

  @Test
  void lastPortIsTakenAgainOnlyIfItIsFreeAndNoOtherProcessWantsIt() throws IOException {
    int port;
    try (UsualPort first = new UsualPort(data);
        ServerSocket served = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(first.on(HOST)).isEqualTo(UsualPort.ANY);
      port = served.getLocalPort();
      first.remember(port);
      assertThat(first.on(HOST)).as("while it is taken").isEqualTo(UsualPort.ANY);
    }
    try (UsualPort next = new UsualPort(data);
        UsualPort beside = new UsualPort(data)) {
      assertThat(beside.on(HOST)).isEqualTo(UsualPort.ANY);
      beside.remember(1);
      assertThat(next.on(HOST)).isEqualTo(port);
    }
  }
}
