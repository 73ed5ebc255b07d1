package dev.playoff.agentrunner.qualification;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.playoff.core.document.Json;
import java.util.Optional;

/** Users' JSON Schemas. A reference to another address is never fetched. */
final class Schemas {
  private static final SpecificationVersion DIALECT = SpecificationVersion.DRAFT_2020_12;
  private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(DIALECT);

  private Schemas() {}

  /** A wrong schema would let every reply pass. */
  static void requireValid(JsonNode schema) {
    try {
      String dialect = schema.path("$schema").asText(DIALECT.getDialectId());
      firstError(REGISTRY.getSchema(SchemaLocation.of(dialect)), schema)
          .ifPresent(
              error -> {
                throw new IllegalArgumentException("not a JSON Schema: " + error);
              });
      REGISTRY.getSchema(schema).initializeValidators();
    } catch (SchemaException e) {
      throw new IllegalArgumentException("not a JSON Schema: " + e.getMessage());
    }
  }

  /** Why a text does not fit, as a program that is handed it would find. */
  static Optional<String> misfit(JsonNode schema, String text) {
    try {
      JsonNode value =
          Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(text);
      return value.isMissingNode()
          ? Optional.of("empty")
          : firstError(REGISTRY.getSchema(schema), value);
    } catch (JsonProcessingException e) {
      return Optional.of(text.strip().startsWith("```") ? "not JSON: a code fence" : "not JSON");
    }
  }

  private static Optional<String> firstError(Schema schema, JsonNode value) {
    return schema.validate(value).stream()
        .findFirst()
        .map(error -> (error.getInstanceLocation() + " " + error.getMessage()).strip());
  }
}
