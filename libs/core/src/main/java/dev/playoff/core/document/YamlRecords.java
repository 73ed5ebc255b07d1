package dev.playoff.core.document;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.deser.std.FromStringDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How YAML maps to records. */
final class YamlRecords {
  static final YAMLMapper MAPPER =
      YAMLMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
          .enable(
              MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES,
              MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .annotationIntrospector(new RequiredUnlessNullable())
          .addModule(new SimpleModule().addDeserializer(Duration.class, new ShortDuration()))
          .build();

  private YamlRecords() {}

  static List<String> keysOf(Class<?> type) {
    return MAPPER
        .getDeserializationConfig()
        .introspect(MAPPER.constructType(type))
        .findProperties()
        .stream()
        .filter(property -> property.hasConstructorParameter())
        .map(property -> property.getName())
        .toList();
  }

  private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
      if (!(member instanceof AnnotatedParameter parameter)
          || !parameter.getDeclaringClass().isRecord()) {
        return super.findSetterInfo(member);
      }
      RecordComponent component =
          parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()];
      if (component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
        return JsonSetter.Value.construct(Nulls.SET, Nulls.FAIL);
      }
      boolean container = component.getType() == List.class || component.getType() == Map.class;
      return JsonSetter.Value.construct(container ? Nulls.AS_EMPTY : Nulls.FAIL, Nulls.FAIL);
    }
  }

  private static final class ShortDuration extends FromStringDeserializer<Duration> {
    ShortDuration() {
      super(Duration.class);
    }

    @Override
    protected Duration _deserialize(String text, DeserializationContext context) {
      return Durations.parse(text);
    }
  }
}
