package dev.playoff.models.server;

import java.io.IOException;

/** The server does not answer, or says that it cannot yet. Waiting may mend it. */
public final class ServerDown extends IOException {
  ServerDown(String message) {
    super(message);
  }
}
