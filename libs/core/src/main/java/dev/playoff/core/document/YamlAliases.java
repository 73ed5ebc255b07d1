package dev.playoff.core.document;

import dev.playoff.core.fault.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Writes out a document's aliases and merges ({@code *name}, {@code <<}), which Jackson would take
 * for text. The limits count what is written out, since a few aliases can stand for gigabytes.
 */
final class YamlAliases {
  static final int DEEPEST = 40;
  static final String TOO_DEEP = "nested deeper than the limit of " + DEEPEST + " levels.";

  private static final int MOST_VALUES = 100_000;
  private static final int MOST_CHARACTERS = 2_000_000;

  private final BiFunction<Node, String, BadInput> complaint;
  private int values;
  private int characters;

  YamlAliases(BiFunction<Node, String, BadInput> complaint) {
    this.complaint = complaint;
  }

  /** A copy in which no node occurs twice. */
  Node writtenOut(Node root) {
    return copy(root, 0);
  }

  private Node copy(Node node, int depth) {
    characters += node instanceof ScalarNode scalar ? scalar.getValue().length() : 0;
    if (++values > MOST_VALUES || characters > MOST_CHARACTERS) {
      throw complaint.apply(
          node,
          "past the limit of 100,000 values and 2,000,000 characters, with aliases written out.");
    }
    if (depth > DEEPEST) {
      throw complaint.apply(node, TOO_DEEP);
    }
    if (node instanceof MappingNode map) {
      return new MappingNode(
          Tag.MAP,
          true,
          pairs(map, depth + 1),
          node.getStartMark(),
          node.getEndMark(),
          FlowStyle.BLOCK);
    }
    if (node instanceof SequenceNode list) {
      List<Node> items = new ArrayList<>();
      for (Node item : list.getValue()) {
        items.add(copy(item, depth + 1));
      }
      return new SequenceNode(
          Tag.SEQ, true, items, node.getStartMark(), node.getEndMark(), FlowStyle.BLOCK);
    }
    ScalarNode scalar = (ScalarNode) node;
    if (scalar.isPlain() && node.getTag().startsWith("!")) {
      throw complaint.apply(node, "text that begins with '!' needs quotes around it.");
    }
    return new ScalarNode(
        node.getTag(),
        scalar.getValue(),
        node.getStartMark(),
        node.getEndMark(),
        scalar.getScalarStyle());
  }

  private List<NodeTuple> pairs(MappingNode map, int depth) {
    Map<String, NodeTuple> pairs = new LinkedHashMap<>();
    List<Node> merged = new ArrayList<>();
    for (NodeTuple pair : map.getValue()) {
      Node key = copy(pair.getKeyNode(), depth);
      Node value = copy(pair.getValueNode(), depth);
      if (key.getTag().equals(Tag.MERGE)) {
        merged.addAll(value instanceof SequenceNode list ? list.getValue() : List.of(value));
      } else if (pairs.put(name(key), new NodeTuple(key, value)) != null) {
        throw complaint.apply(key, "'" + name(key) + "' is given twice. Keep one.");
      }
    }
    for (Node source : merged) {
      if (!(source instanceof MappingNode other)) {
        throw complaint.apply(map, "'<<' takes a set of 'key: value' lines.");
      }
      other.getValue().forEach(pair -> pairs.putIfAbsent(name(pair.getKeyNode()), pair));
    }
    return List.copyOf(pairs.values());
  }

  private String name(Node key) {
    if (!(key instanceof ScalarNode scalar)) {
      throw complaint.apply(key, "text that begins with '{' or '[' needs quotes around it.");
    }
    return scalar.getValue().toLowerCase(Locale.ROOT);
  }
}
