package flashover.storage;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import flashover.encounter.FireBuildUp;
import flashover.encounter.FogOfWar;
import flashover.encounter.Used;
import flashover.grid.Area;
import flashover.rules.Compendium;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells Jackson which fields may be left out, judging by the records' own types, so that they need no JSON annotations. */
final class OptionalFields extends NopAnnotationIntrospector {
    private record Field(String name, Class<?> type, boolean optional) {}

    /** Jackson asks about each component many times over, and reflection would work it out anew. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> record) {
            List<Field> fields = new ArrayList<>();
            for (RecordComponent component : record.getRecordComponents()) {
                fields.add(new Field(component.getName(), component.getType(), optional(component)));
            }
            return fields;
        }
    };

    /** A record's component can be left out if it is nullable, a flag or a collection. */
    static boolean optional(RecordComponent component) {
        Class<?> type = component.getType();
        return type == FogOfWar.class
                || type == Compendium.class
                || type == Used.class
                || type == FireBuildUp.class
                || hasEmptyValue(type)
                || (!type.isPrimitive() && component.getAnnotatedType().isAnnotationPresent(Nullable.class));
    }

    /** The compendium is read from files of its own. */
    @Override
    public @Nullable Boolean isIgnorableType(AnnotatedClass type) {
        return type.getRawType() == Compendium.class ? true : null;
    }

    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
        Field field = field(member);
        if (field == null || field.type() == boolean.class) {
            return JsonSetter.Value.empty();
        }
        Nulls absent = field.optional() ? Nulls.SET : Nulls.FAIL;
        return JsonSetter.Value.construct(hasEmptyValue(field.type()) ? Nulls.AS_EMPTY : absent, Nulls.FAIL);
    }

    @Override
    public JsonInclude.Value findPropertyInclusion(Annotated member) {
        Field field = field(member);
        if (field == null || !field.optional()) {
            return JsonInclude.Value.empty();
        }
        JsonInclude.Include rule =
                hasEmptyValue(field.type()) ? JsonInclude.Include.NON_EMPTY : JsonInclude.Include.NON_NULL;
        return JsonInclude.Value.construct(
                field.type() == boolean.class ? JsonInclude.Include.NON_DEFAULT : rule, null);
    }

    private static boolean hasEmptyValue(Class<?> type) {
        return type == boolean.class
                || type == Area.class
                || type == List.class
                || type == Set.class
                || type == Map.class;
    }

    private static @Nullable Field field(Annotated annotated) {
        if (!(annotated instanceof AnnotatedMember member)
                || !member.getDeclaringClass().isRecord()) {
            return null;
        }
        List<Field> fields = FIELDS.get(member.getDeclaringClass());
        if (member instanceof AnnotatedParameter parameter) {
            return parameter.getIndex() < fields.size() ? fields.get(parameter.getIndex()) : null;
        }
        for (Field field : fields) {
            if (field.name().equals(member.getName())) {
                return field;
            }
        }
        return null;
    }
}
