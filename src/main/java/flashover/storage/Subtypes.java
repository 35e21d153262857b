package flashover.storage;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import flashover.common.Names;
import flashover.flow.Flow;
import flashover.rules.Effect;
import flashover.rules.Named;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The records of a sealed type, by the names that they go by in files. */
final class Subtypes {
    /** For each sealed type that is written out, the field that holds the record's name. */
    private static final Map<Class<?>, String> TAGS = Map.of(Effect.class, "does", Flow.class, "kind");

    private Subtypes() {}

    static <T> Map<String, Class<? extends T>> of(Class<T> sealed) {
        Map<String, Class<? extends T>> records = new TreeMap<>();
        for (Class<?> type : sealed.getPermittedSubclasses()) {
            if (type.isRecord()) {
                records.put(name(type), type.asSubclass(sealed));
            } else {
                of(type).forEach((name, record) -> records.put(name, record.asSubclass(sealed)));
            }
        }
        return records;
    }

    private static String name(Class<?> record) {
        Named named = record.getAnnotation(Named.class);
        return named != null ? named.value() : Names.id(record.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-"));
    }

    /** Tells Jackson of the tags, so that the records need no Jackson annotations. */
    static final class Introspector extends NopAnnotationIntrospector {
        @Override
        public @Nullable TypeResolverBuilder<?> findTypeResolver(
                MapperConfig<?> config, AnnotatedClass type, JavaType declared) {
            Class<?> root = root(type.getRawType());
            return root == null
                    ? null
                    : new StdTypeResolverBuilder()
                            .init(JsonTypeInfo.Id.NAME, null)
                            .inclusion(JsonTypeInfo.As.PROPERTY)
                            .typeProperty(TAGS.get(root));
        }

        @Override
        public @Nullable List<NamedType> findSubtypes(Annotated type) {
            return type instanceof AnnotatedClass && TAGS.containsKey(type.getRawType())
                    ? of(type.getRawType()).entrySet().stream()
                            .map(it -> new NamedType(it.getValue(), it.getKey()))
                            .toList()
                    : null;
        }

        @Override
        public @Nullable String findTypeName(AnnotatedClass type) {
            return type.getRawType().isRecord() && root(type.getRawType()) != null ? name(type.getRawType()) : null;
        }

        private static @Nullable Class<?> root(Class<?> type) {
            return TAGS.keySet().stream()
                    .filter(root -> root.isAssignableFrom(type))
                    .findFirst()
                    .orElse(null);
        }
    }
}
