package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.recording.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * From play to the title: a loss, a continue, another loss, and the countdown run out. Each part is
 * empty if the lap did not get that far.
 *
 * @param resumptions the first continue, and those that used up the other credits
 * @param unpaid the attempt to continue with no credit left
 * @param end where the lap ended
 */
record Lap(
    Optional<Stop> stop,
    List<Resumption> resumptions,
    Optional<Resumption> unpaid,
    Optional<Expiry> expiry,
    Moment end) {
  private static final int MOST_CONTINUES = 12;

  /**
   * @param first the first lap is photographed, and spends every credit
   * @param mayPay whether a coin may be inserted on the continue screen
   */
  static Lap play(Visit visit, boolean first, boolean mayPay) {
    Optional<Stop> stop = visit.lose();
    List<Resumption> resumptions = new ArrayList<>();
    Optional<Resumption> unpaid = Optional.empty();
    Optional<Stop> last = stop.filter(Stop::isContinueScreen);
    Wallet wallet = visit.wallet();
    photograph(visit, first);
    while (last.isPresent()
        && (resumptions.isEmpty() || (first && hasMoreToSpend(wallet, resumptions)))) {
      resumptions.add(visit.resume(last.get(), mayPay && resumptions.isEmpty()));
      photograph(visit, first && resumptions.size() == 1);
      if (!resumptions.get(resumptions.size() - 1).resumed()) {
        break;
      }
      last = visit.lose();
    }
    boolean resumed = resumptions.stream().anyMatch(Resumption::resumed);
    if (first && resumed && last.isPresent() && wallet.credits() <= 0) {
      unpaid = Optional.of(visit.gatecrash(last.get()));
      last = unpaid.get().resumed() ? visit.lose() : last;
    }
    Optional<Expiry> expiry = last.map(visit::sitOut);
    return new Lap(stop, resumptions, unpaid, expiry, visit.play().photo());
  }

  private static boolean hasMoreToSpend(Wallet wallet, List<Resumption> resumptions) {
    return wallet.credits() > 0
        && resumptions.size() + wallet.credits() <= MOST_CONTINUES
        && wallet.charges().stream().allMatch(charge -> charge.left() < charge.had());
  }

  private static void photograph(Visit visit, boolean wanted) {
    if (wanted) {
      visit.play().photo();
    }
  }

  Optional<Resumption> resumption() {
    return resumptions.stream().findFirst();
  }

  boolean resumed() {
    return resumption().filter(Resumption::resumed).isPresent();
  }

  boolean reachedTitle() {
    return expiry.filter(Expiry::title).isPresent();
  }
}
