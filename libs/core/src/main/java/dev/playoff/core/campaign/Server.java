package dev.playoff.core.campaign;

import java.net.URI;

/**
 * A model server.
 *
 * @param name letters, digits, dots and hyphens; the same for the same address in every campaign,
 *     since it names the server's topic and lease
 * @param parallel how many builds it takes at once: 1 unless it is hosted
 */
public record Server(String name, URI url, int parallel) {}
