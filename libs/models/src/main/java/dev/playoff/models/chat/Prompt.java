package dev.playoff.models.chat;

import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.playoff.core.document.Resource;

/** A stage's instructions, and the JSON Schema of its reply. */
public record Prompt(String instructions, String schema) {
  /** Reads {@code NAME.txt} and {@code NAME.json} from beside a class. */
  public static Prompt beside(Class<?> owner, String name) {
    return new Prompt(Resource.text(owner, name + ".txt"), Resource.text(owner, name + ".json"));
  }

  String version() {
    return Cache.hash(this).substring(0, 8);
  }

  ResponseFormat format() {
    return ResponseFormat.builder()
        .type(ResponseFormatType.JSON)
        .jsonSchema(
            JsonSchema.builder().name("reply").rootElement(JsonRawSchema.from(schema)).build())
        .build();
  }
}
