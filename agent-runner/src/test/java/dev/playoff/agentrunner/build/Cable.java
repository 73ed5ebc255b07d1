package dev.playoff.agentrunner.build;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.IOUtils;

/** A way to a test's own server that the test can cut. */
final class Cable implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private volatile boolean cut;

  Cable(URI target) throws IOException {
    new Thread(() -> serve(target)).start();
  }

  URI url() {
    return URI.create("http://127.0.0.1:" + listener.getLocalPort());
  }

  void cut() {
    cut = true;
    sockets.forEach(IOUtils::closeQuietly);
  }

  void mend() {
    cut = false;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
  }

  private void serve(URI target) {
    try {
      while (!listener.isClosed()) {
        Socket near = listener.accept();
        sockets.add(near);
        if (cut) {
          near.close();
        } else {
          Socket far = new Socket(InetAddress.getLoopbackAddress(), target.getPort());
          new Thread(() -> copy(near, far)).start();
          new Thread(() -> copy(far, near)).start();
        }
      }
    } catch (IOException expected) {
      // The test is over.
    }
  }

  private static void copy(Socket from, Socket to) {
    try (from;
        to) {
      from.getInputStream().transferTo(to.getOutputStream());
    } catch (IOException expected) {
      // The cable was cut.
    }
  }
}
