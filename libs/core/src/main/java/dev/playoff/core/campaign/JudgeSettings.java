package dev.playoff.core.campaign;

import java.net.URI;

/** The model that settles what playing could not. */
public record JudgeSettings(URI url, String model) {}
