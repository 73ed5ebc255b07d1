package dev.playoff.agentrunner.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.scripted.Answer;
import dev.playoff.scripted.ScriptedServer;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only the test's own server is ever connected to. The other addresses are merely classified. */
@Timeout(60)
class InternetProxyTest {
  @Test
  void anAllowedServerIsReachedPlainlyAndThroughATunnel(@TempDir Path folder) throws Exception {
    Path socket = folder.resolve("s");
    try (ScriptedServer site = new ScriptedServer(Map.of("page", request -> Answer.say("pong")));
        InternetProxy proxy =
            new InternetProxy(socket, target -> target.getPort() == site.url().getPort());
        SocketChannel plain = SocketChannel.open(UnixDomainSocketAddress.of(socket));
        SocketChannel tunnel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
      String rest = " HTTP/1.1\r\nHost: site\r\nConnection: close\r\n";
      plain.write(
          UTF_8.encode(
              "POST %s/v1/chat/completions%sContent-Length: 16\r\n\r\n{\"model\":\"page\"}"
                  .formatted(site.url(), rest)));
      assertThat(Channels.newInputStream(plain)).asString(UTF_8).contains("200 OK", "pong");

      tunnel.write(
          UTF_8.encode("CONNECT " + site.url().getAuthority() + " HTTP/1.1\r\nHost: site\r\n\r\n"));
      InputStream answers = Channels.newInputStream(tunnel);
      assertThat(new String(answers.readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 200");
      tunnel.write(UTF_8.encode("GET /v1/models" + rest + "\r\n"));
      assertThat(answers).asString(UTF_8).contains("\"page\"");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "203.0.113.9, 443, true",
    "2001:db8::9, 80, true",
    "203.0.113.9, 9092, false",
    "203.0.113.77, 443, false",
    "127.0.0.2, 80, false",
    "0.0.0.0, 80, false",
    "10.1.2.3, 80, false",
    "172.31.0.1, 80, false",
    "192.168.1.1, 80, false",
    "100.100.0.1, 80, false",
    "169.254.7.7, 80, false",
    "::1, 80, false",
    "::ffff:10.0.0.1, 80, false",
    "fd00::1, 80, false",
    "2002:a00:1::, 80, false"
  })
  void onlyPublicWebServersOtherThanTheModelsAreAllowed(String address, int port, boolean allowed)
      throws Exception {
    PublicAddresses policy = new PublicAddresses(List.of(InetAddress.getByName("203.0.113.77")));
    assertThat(policy.allows(new InetSocketAddress(address, port))).isEqualTo(allowed);
  }

  @Test
  void noAddressOfThisHostIsAllowed() throws Exception {
    for (InetAddress own :
        NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses).toList()) {
      assertThat(new PublicAddresses(List.of()).allows(new InetSocketAddress(own, 80))).isFalse();
    }
  }
}
