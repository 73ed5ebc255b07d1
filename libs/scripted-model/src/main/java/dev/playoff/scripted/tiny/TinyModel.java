package dev.playoff.scripted.tiny;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.LittleEndianDataOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Writes a two-layer GGUF model with random weights, which says nothing but lower-case letters. */
final class TinyModel {
  private static final int WIDTH = 64;
  private static final int LAYERS = 2;
  private static final int ALIGNMENT = 32;
  private static final int FIRST_BYTE_TOKEN = 3;
  private static final int TOKENS = FIRST_BYTE_TOKEN + 256;
  private static final int UNSIGNED = 4;
  private static final int SIGNED = 5;
  private static final int FLOAT = 6;
  private static final int STRING = 8;
  private static final int LIST = 9;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final LittleEndianDataOutputStream out = new LittleEndianDataOutputStream(bytes);
  private final Random random = new Random(1);

  private TinyModel() {}

  static Path write(Path file) throws IOException {
    return Files.write(file, new TinyModel().gguf());
  }

  private byte[] gguf() throws IOException {
    Map<String, Object> metadata = metadata();
    Map<String, List<Integer>> tensors = tensors();
    out.write("GGUF".getBytes(UTF_8));
    out.writeInt(3);
    out.writeLong(tensors.size());
    out.writeLong(metadata.size());
    for (Map.Entry<String, Object> entry : metadata.entrySet()) {
      value(entry.getKey());
      typed(entry.getValue());
    }
    long offset = 0;
    for (Map.Entry<String, List<Integer>> tensor : tensors.entrySet()) {
      value(tensor.getKey() + ".weight");
      out.writeInt(tensor.getValue().size());
      for (int length : tensor.getValue()) {
        out.writeLong(length);
      }
      out.writeInt(0);
      out.writeLong(offset);
      offset += (long) Float.BYTES * count(tensor.getValue());
    }
    out.write(new byte[Math.floorMod(-bytes.size(), ALIGNMENT)]);
    for (Map.Entry<String, List<Integer>> tensor : tensors.entrySet()) {
      for (int index = 0; index < count(tensor.getValue()); index++) {
        out.writeFloat(weight(tensor.getKey(), index));
      }
    }
    return bytes.toByteArray();
  }

  /** Every embedding is large in its first place, and only letters gain from that. */
  private float weight(String tensor, int index) {
    int character = index / WIDTH - FIRST_BYTE_TOKEN;
    if (tensor.endsWith("norm") || (tensor.equals("token_embd") && index % WIDTH == 0)) {
      return 1;
    }
    if (tensor.equals("output") && index % WIDTH == 0) {
      return character >= 'a' && character <= 'z' ? 5 : -5;
    }
    return (float) random.nextGaussian() / 50;
  }

  private static Map<String, Object> metadata() {
    List<String> tokens = new ArrayList<>(List.of("<unk>", "<s>", "</s>"));
    List<Integer> kinds = new ArrayList<>(List.of(2, 3, 3));
    for (int value = 0; value < 256; value++) {
      tokens.add("<0x%02X>".formatted(value));
      kinds.add(6);
    }
    Map<String, Object> metadata = new LinkedHashMap<>();
    metadata.put("general.architecture", "llama");
    metadata.put("general.file_type", 0);
    metadata.put("llama.context_length", 65_536);
    metadata.put("llama.embedding_length", WIDTH);
    metadata.put("llama.feed_forward_length", WIDTH);
    metadata.put("llama.block_count", LAYERS);
    metadata.put("llama.attention.head_count", 1);
    metadata.put("llama.attention.layer_norm_rms_epsilon", 1e-5f);
    metadata.put("tokenizer.ggml.model", "llama");
    metadata.put("tokenizer.ggml.tokens", tokens);
    metadata.put("tokenizer.ggml.token_type", kinds);
    return metadata;
  }

  private static Map<String, List<Integer>> tensors() {
    Map<String, List<Integer>> tensors = new LinkedHashMap<>();
    tensors.put("token_embd", List.of(WIDTH, TOKENS));
    tensors.put("output", List.of(WIDTH, TOKENS));
    tensors.put("output_norm", List.of(WIDTH));
    for (int layer = 0; layer < LAYERS; layer++) {
      for (String part :
          "attn_norm attn_q attn_k attn_v attn_output ffn_norm ffn_gate ffn_up ffn_down"
              .split(" ")) {
        tensors.put(
            "blk." + layer + "." + part,
            part.endsWith("norm") ? List.of(WIDTH) : List.of(WIDTH, WIDTH));
      }
    }
    return tensors;
  }

  private void typed(Object value) throws IOException {
    if (value instanceof List<?> list) {
      out.writeInt(LIST);
      out.writeInt(list.get(0) instanceof String ? STRING : SIGNED);
      out.writeLong(list.size());
      for (Object item : list) {
        value(item);
      }
    } else {
      int number = value instanceof Float ? FLOAT : UNSIGNED;
      out.writeInt(value instanceof String ? STRING : number);
      value(value);
    }
  }

  private void value(Object value) throws IOException {
    if (value instanceof String text) {
      out.writeLong(text.length());
      out.write(text.getBytes(UTF_8));
    } else if (value instanceof Float number) {
      out.writeFloat(number);
    } else {
      out.writeInt((Integer) value);
    }
  }

  private static int count(List<Integer> shape) {
    return shape.stream().reduce(1, (first, second) -> first * second);
  }
}
