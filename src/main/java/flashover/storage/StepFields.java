package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Settings;
import flashover.play.BuildingCommand;
import flashover.play.Command;
import flashover.play.HazardCommand;
import flashover.play.HealthCommand;
import flashover.play.RosterCommand;
import flashover.play.SpellCommand;
import flashover.rules.Condition;
import flashover.rules.ConditionRule;
import flashover.rules.HazardTraits;
import flashover.rules.Pace;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Spell;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A script step's fields, as a command. Those of a sheet, a hazard, a spell or the settings are written straight into the step: any left out keep their values, or take them from a table. */
record StepFields(JsonDocument document, JsonPointer at, ObjectNode fields, Rules rules) {
    private static final List<String> SPELL_FIELDS = List.of(
            "name", "shape", "feet", "width", "height", "douses", "ignites", "wind", "damage", "type", "save",
            "effects");
    private static final Map<Class<?>, List<String>> INLINED = Map.of(
            Sheet.class, Lists.plus(JsonDocument.fields(Sheet.class), "from"),
            HazardTraits.class, Lists.plus(JsonDocument.fields(HazardTraits.class), "kind"),
            Spell.class, Lists.plus(SPELL_FIELDS, "from"),
            Settings.class, Lists.minus(JsonDocument.fields(Settings.class), List.of("dice", "party")::contains));

    static List<String> names(Class<? extends Command> type) {
        return Arrays.stream(type.getRecordComponents())
                .flatMap(part -> INLINED.getOrDefault(part.getType(), List.of(part.getName())).stream())
                .toList();
    }

    /** With no encounter, it only finds mistakes. */
    Command command(Class<? extends Command> type, @Nullable Encounter encounter) {
        ObjectNode whole = fields.deepCopy();
        for (RecordComponent part : type.getRecordComponents()) {
            Object value = part.getType() == Sheet.class
                    ? sheet(type, encounter)
                    : part.getType() == HazardTraits.class
                            ? traits(type, encounter)
                            : part.getType() == Spell.class
                                    ? spell()
                                    : part.getType() == Settings.class ? settings(encounter) : null;
            if (value != null) {
                whole.set(part.getName(), Json.MAPPER.valueToTree(value));
            }
        }
        if (type == BuildingCommand.RollClocks.class && fields.has("structure")) {
            named("structure", rules::structure);
        }
        Command command = document.bind(whole, at, type);
        // A save that the step spells out comes before the caster's DC.
        if (command instanceof SpellCommand.Cast cast
                && cast.dc() == null
                && cast.spell().level() != null
                && fields.path("save").has("dc")) {
            return cast.withDc(requireNonNull(cast.spell().save()).dc());
        }
        if (command instanceof HealthCommand.SetCondition set) {
            Condition condition = set.add() != null ? set.add() : requireNonNull(set.remove());
            known(
                    set.add() != null ? "add" : "remove",
                    "condition",
                    condition,
                    rules.conditions().stream().map(ConditionRule::condition).toList());
        }
        return command;
    }

    private Spell spell() {
        Spell base = fields.has("from") ? named("from", rules.spellbook()::find) : Spell.BLANK;
        return changed(base, SPELL_FIELDS, Spell.class);
    }

    private Settings settings(@Nullable Encounter encounter) {
        Settings base = encounter == null ? Settings.FOR_SCRIPTS : encounter.settings();
        if (fields.path("pace").isTextual()) {
            fields.set(
                    "pace",
                    Json.MAPPER.valueToTree(named("pace", id -> Names.pick(id, "pace", rules.paces(), Pace.Preset::id))
                            .pace()));
        }
        return changed(
                fields.has("pace") ? base.withPace(Pace.PUBLISHED) : base,
                requireNonNull(INLINED.get(Settings.class)),
                Settings.class);
    }

    private Sheet sheet(Class<? extends Command> type, @Nullable Encounter encounter) {
        if (type == RosterCommand.Add.class && !fields.has("name") && !fields.has("from")) {
            throw document.errorAt(at, "a creature needs a \"name\"");
        }
        Creature edited =
                encounter == null ? null : encounter.find(fields.path("who").asText());
        Sheet base = edited == null ? Sheet.of("Nobody") : edited.sheet();
        Sheet sheet = changed(
                fields.has("from") ? named("from", rules.bestiary()::find).sheet() : base,
                JsonDocument.fields(Sheet.class),
                Sheet.class);
        sheet.immune().forEach(immunity -> known("immune", "damage type or condition", immunity, rules.immunities()));
        return sheet;
    }

    private HazardTraits traits(Class<? extends Command> type, @Nullable Encounter encounter) {
        if (type == HazardCommand.PlaceHazard.class && !fields.has("kind")) {
            throw document.errorAt(at, "a hazard needs a \"kind\"");
        }
        Hazard edited = encounter == null
                ? null
                : encounter.hazard(fields.path("hazard").asText());
        HazardTraits base = edited == null ? rules.hazards().get(0).traits() : edited.traits();
        document.normalizeFields(
                fields.path("effect"),
                at.appendProperty("effect"),
                Json.MAPPER.constructType(HazardTraits.Contact.class));
        document.normalizeFields(
                fields.path("ending"),
                at.appendProperty("ending"),
                Json.MAPPER.constructType(HazardTraits.Ending.class));
        return changed(
                fields.has("kind") ? named("kind", rules::hazard) : base,
                JsonDocument.fields(HazardTraits.class),
                HazardTraits.class);
    }

    private <T> T named(String field, Function<String, T> lookUp) {
        return document.check(
                at.appendProperty(field), () -> lookUp.apply(fields.path(field).asText()));
    }

    private <T> T changed(T base, List<String> names, Class<T> type) {
        JsonNode both = MergedTables.overlay(
                Json.MAPPER.valueToTree(base), fields.deepCopy().retain(names));
        return document.bind((ObjectNode) both, at, type);
    }

    private <T> void known(String field, String kind, T value, List<T> options) {
        if (!options.contains(value)) {
            List<String> names = options.stream().map(String::valueOf).toList();
            throw document.errorAt(at.appendProperty(field), Names.unknown(kind, String.valueOf(value), names));
        }
    }
}
