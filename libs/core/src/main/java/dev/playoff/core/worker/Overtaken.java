package dev.playoff.core.worker;

/** Ends an attempt that another has made needless. It is no error. */
public final class Overtaken extends RuntimeException {
  Overtaken() {
    super("Another attempt has the job.");
  }
}
