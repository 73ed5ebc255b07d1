package dev.playoff.core.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import dev.playoff.core.fault.BadInput;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The one document of a YAML file, and the line on which each of its values stands. */
final class YamlTree {
  private static final int LONGEST_COMPLAINT = 1000;

  // Pasted from a web page, where YAML needs a plain space. The error shows up somewhere else.
  private static final Pattern ODD_SPACE = Pattern.compile("(?m)(^ *+-?|:)[\u00a0\u3000]");

  /** A value, and the node that marks its place: its key, or in a list itself. */
  private record Child(Node mark, Node value) {}

  private final String name;
  private final boolean oddSpaces;
  private final Node root;

  YamlTree(String name, byte[] content) {
    this.name = name;
    oddSpaces = ODD_SPACE.matcher(new String(content, UTF_8)).find();
    List<Node> documents = documents(content);
    if (documents.isEmpty()) {
      throw new BadInput(name + ": the file is empty.");
    }
    if (documents.size() > 1) {
      throw error(documents.get(1), "a second document begins here. Take out the '---' above it.");
    }
    root = new YamlAliases(this::error).writtenOut(documents.get(0));
  }

  /** The document as YAML that has no aliases. */
  String text() {
    StringWriter text = new StringWriter();
    new Yaml().serialize(root, text);
    return text.toString();
  }

  /** A complaint about the value at a JSON pointer, or the nearest one above it that exists. */
  BadInput error(String pointer, String problem) {
    return error(at(pointer).mark(), problem);
  }

  /** In lower case. */
  List<String> keysAt(String pointer) {
    return List.copyOf(children(at(pointer).value()).keySet());
  }

  Optional<String> unquoted(String pointer) {
    return exactly(pointer)
        .flatMap(
            place ->
                place.value() instanceof ScalarNode text && text.isPlain()
                    ? Optional.of(text.getValue())
                    : Optional.empty());
  }

  private Child at(String pointer) {
    return exactly(pointer).orElseGet(() -> at(pointer.substring(0, pointer.lastIndexOf('/'))));
  }

  private Optional<Child> exactly(String pointer) {
    Optional<Child> place = Optional.of(new Child(root, root));
    for (String step :
        Splitter.on('/').omitEmptyStrings().split(pointer.toLowerCase(Locale.ROOT))) {
      place = place.map(parent -> children(parent.value()).get(step));
    }
    return place;
  }

  private static Map<String, Child> children(Node node) {
    Map<String, Child> children = new LinkedHashMap<>();
    if (node instanceof SequenceNode list) {
      list.getValue()
          .forEach(item -> children.put(Integer.toString(children.size()), new Child(item, item)));
    } else if (node instanceof MappingNode map) {
      for (NodeTuple pair : map.getValue()) {
        ScalarNode key = (ScalarNode) pair.getKeyNode();
        children.put(key.getValue().toLowerCase(Locale.ROOT), new Child(key, pair.getValueNode()));
      }
    }
    return children;
  }

  private List<Node> documents(byte[] content) {
    LoaderOptions options = new LoaderOptions();
    options.setNestingDepthLimit(YamlAliases.DEEPEST);
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    try {
      return Streams.stream(
              new Yaml(options).composeAll(new UnicodeReader(new ByteArrayInputStream(content))))
          .filter(document -> !document.getTag().equals(Tag.NULL))
          .limit(2)
          .toList();
    } catch (MarkedYAMLException e) {
      throw error(e.getProblemMark().getLine(), "not valid YAML: " + YamlProblem.explain(e));
    } catch (YAMLException e) {
      throw new BadInput(name + ": " + YamlProblem.unreadable(e), e);
    }
  }

  private BadInput error(Node node, String problem) {
    return error(node.getStartMark().getLine(), problem);
  }

  private BadInput error(int linesAbove, String problem) {
    return new BadInput(
        name
            + ":"
            + (linesAbove + 1)
            + ": "
            + StringUtils.abbreviateMiddle(problem, "...", LONGEST_COMPLAINT)
            + (oddSpaces
                ? " The file has no-break or wide spaces, which YAML takes for text."
                : ""));
  }
}
