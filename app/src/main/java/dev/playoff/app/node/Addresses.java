package dev.playoff.app.node;

import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.BadInput;
import java.net.URI;

/** Addresses as people type them after an option. */
public final class Addresses {
  private Addresses() {}

  public static URI of(String option, String typed) {
    try {
      return Server.address(typed);
    } catch (IllegalArgumentException e) {
      throw new BadInput(option + ": " + e.getMessage(), e);
    }
  }
}
