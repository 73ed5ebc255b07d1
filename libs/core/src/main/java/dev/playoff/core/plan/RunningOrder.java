package dev.playoff.core.plan;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A campaign's entries, indexed once, so that the cost of one job does not grow with their number.
 */
final class RunningOrder {
  private static final LoadingCache<Campaign, RunningOrder> KNOWN =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(RunningOrder::new));

  private final List<EntryId> entries;
  private final Map<EntryId, Integer> places = new HashMap<>();

  private RunningOrder(Campaign campaign) {
    entries = campaign.entries();
    entries.forEach(entry -> places.put(entry, places.size()));
  }

  static RunningOrder of(Campaign campaign) {
    return KNOWN.getUnchecked(campaign);
  }

  List<EntryId> all() {
    return entries;
  }

  boolean contains(EntryId entry) {
    return places.containsKey(entry);
  }

  /** The entry and those after it. */
  List<EntryId> from(EntryId entry) {
    return entries.subList(places.getOrDefault(entry, entries.size()), entries.size());
  }
}
