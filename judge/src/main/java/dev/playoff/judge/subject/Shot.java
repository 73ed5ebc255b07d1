package dev.playoff.judge.subject;

import dev.playoff.core.verdict.Photo;
import dev.playoff.judge.pictures.Picture;

/**
 * A photo as one check holds it.
 *
 * @param file what reports call it; a model never sees the name, which may give the verdict away
 */
public record Shot(String file, Picture picture, Photo.Role role) {}
