package flashover.storage;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.module.SimpleKeyDeserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.databind.util.StdConverter;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Height;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Damage;
import flashover.rules.Edition;
import flashover.rules.Immunity;
import flashover.town.Shape;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How Flashover's types look in JSON, in every kind of file. */
public final class Json {
    static final String INDENT = "  ";

    /** Small values that are written as a string, with what reads each back. */
    private static final Map<Class<?>, Function<String, Object>> TEXTS = Map.of(
            Square.class,
            Square::parse,
            Edge.class,
            Edge::parse,
            Area.class,
            Area::parse,
            Shape.class,
            Shape::parse,
            Dice.class,
            Dice::parse,
            Damage.class,
            Damage::parse,
            Edition.class,
            Edition::parse,
            Height.class,
            Height::parse,
            Condition.class,
            Condition::new,
            Immunity.class,
            id -> new Immunity(Names.id(id)));

    static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength((int) JsonDocument.LARGEST_FILE)
                            .build())
                    .build())
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS, MapperFeature.USE_GETTERS_AS_SETTERS)
            .withCoercionConfigDefaults(
                    coercion -> coercion.setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
            .withCoercionConfig(
                    LogicalType.Boolean,
                    coercion -> coercion.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail))
            .annotationIntrospector(AnnotationIntrospector.pair(new OptionalFields(), new Subtypes.Introspector()))
            .addModule(values())
            .build();

    private Json() {}

    /** One line of JSON, for reports. */
    public static String line(Object value) {
        return MAPPER.valueToTree(value).toString();
    }

    /** Indented near the top, and with small things on one line each. */
    static SafeWrite.Source readable(Object value) {
        return readable(value, new LogText());
    }

    static SafeWrite.Source readable(Object value, LogText log) {
        return out -> MAPPER.writer(new DefaultPrettyPrinter()
                        .withObjectIndenter(indenter(3))
                        .withArrayIndenter(indenter(4)))
                .withAttribute(LogText.class, log)
                .writeValue(out, value);
    }

    static boolean isText(Class<?> type) {
        return TEXTS.containsKey(type);
    }

    private static DefaultPrettyPrinter.Indenter indenter(int deepest) {
        return new DefaultIndenter(INDENT, "\n") {
            @Override
            public void writeIndentation(JsonGenerator out, int level) throws IOException {
                if (out.getOutputContext().getNestingDepth() <= deepest) {
                    super.writeIndentation(out, level);
                } else {
                    out.writeRaw(' ');
                }
            }
        };
    }

    private static SimpleModule values() {
        SimpleModule module = new SimpleModule();
        module.setDeserializers(new SimpleDeserializers() {
            @Override
            public JsonDeserializer<?> findEnumDeserializer(
                    Class<?> type, DeserializationConfig config, BeanDescription about) {
                return new TextReader<>(TEXTS.containsKey(type) ? TEXTS.get(type) : constants(type));
            }
        });
        module.setKeyDeserializers(new SimpleKeyDeserializers() {
            @Override
            public @Nullable KeyDeserializer findKeyDeserializer(
                    JavaType type, DeserializationConfig config, BeanDescription about) {
                Class<?> raw = type.getRawClass();
                Function<String, Object> parse = raw.isEnum() ? constants(raw) : TEXTS.get(raw);
                return parse == null ? null : new KeyReader(parse);
            }
        });
        TEXTS.forEach((type, parse) -> addText(module, type, parse));
        module.addSerializer(Enum.class, new TextWriter<>(value -> Names.id((Enum<?>) value), false));
        module.addKeySerializer(Enum.class, new TextWriter<>(value -> Names.id((Enum<?>) value), true));
        module.addSerializer(Board.class, new BoardWriter());
        module.addDeserializer(Board.class, new StdDelegatingDeserializer<>(new StdConverter<BoardFile, Board>() {
            @Override
            public Board convert(BoardFile file) {
                return file.board();
            }
        }));
        module.addSerializer(Log.class, new LogText.Writer());
        module.addDeserializer(Log.class, new StdDelegatingDeserializer<>(new StdConverter<List<LogEntry>, Log>() {
            @Override
            public Log convert(List<LogEntry> entries) {
                return Log.EMPTY.plus(entries);
            }
        }));
        return module;
    }

    private static <T> void addText(SimpleModule module, Class<T> type, Function<String, Object> parse) {
        module.addSerializer(type, new TextWriter<>(Object::toString, false));
        module.addDeserializer(type, new TextReader<>(parse.andThen(type::cast)));
    }

    private static Function<String, Object> constants(Class<?> type) {
        List<Object> constants = List.of(type.getEnumConstants());
        Function<Object, String> id = constant -> Names.id((Enum<?>) constant);
        Map<String, Object> exact = constants.stream().collect(Collectors.toMap(id, Function.identity()));
        return text -> requireNonNullElseGet(
                exact.get(text),
                () -> Names.pick(
                        text,
                        type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT),
                        constants,
                        id));
    }

    private static final class TextWriter<T> extends JsonSerializer<T> {
        private final Function<Object, String> text;
        private final boolean key;

        TextWriter(Function<Object, String> text, boolean key) {
            this.text = text;
            this.key = key;
        }

        @Override
        public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
            if (key) {
                out.writeFieldName(text.apply(value));
            } else {
                out.writeString(text.apply(value));
            }
        }

        @Override
        public boolean isEmpty(SerializerProvider provider, T value) {
            return Area.NONE.equals(value);
        }
    }

    private static final class TextReader<T> extends JsonDeserializer<T> {
        private final Function<String, T> parse;

        TextReader(Function<String, T> parse) {
            this.parse = parse;
        }

        @Override
        public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
            if (!in.currentToken().isScalarValue()) {
                throw new IllegalArgumentException("expected text in quotes");
            }
            return parse.apply(in.getText());
        }

        @Override
        public Object getEmptyValue(DeserializationContext context) {
            return parse.apply("");
        }
    }

    private static final class KeyReader extends KeyDeserializer {
        private final Function<String, Object> parse;

        KeyReader(Function<String, Object> parse) {
            this.parse = parse;
        }

        @Override
        public Object deserializeKey(String key, DeserializationContext context) {
            return parse.apply(key);
        }
    }
}
