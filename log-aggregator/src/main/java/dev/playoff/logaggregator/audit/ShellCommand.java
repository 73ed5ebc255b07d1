package dev.playoff.logaggregator.audit;

import java.util.List;

/**
 * One program call in a shell script.
 *
 * @param words the program and its arguments, without quotes or redirections
 * @param input its here-document, or nothing
 * @param output the file that its output is sent to, or nothing
 */
record ShellCommand(List<String> words, String input, String output) {}
