package dev.playoff.core.result;

import java.util.List;

/** An oddity that no criterion asked about, and the photos that show it. */
public record SideFinding(String what, List<String> photos) {}
