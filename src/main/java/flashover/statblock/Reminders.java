package flashover.statblock;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.grid.Square;
import flashover.rules.AttackEffect;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Trigger;
import flashover.rules.Trigger.Moment;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Finds the moment at which the GM needs the sentences of a trait or a reaction that the app does not carry out. */
final class Reminders {
    /** The first of these that the text matches gives its moment. */
    private static final List<Map.Entry<Moment, String>> MOMENTS = List.of(
            Map.entry(Moment.TURN_STARTS_NEARBY, "starts its turn (?:within|in (?:an? \\d|the aura|that area))"),
            Map.entry(
                    Moment.DIES,
                    "^(?:(?:if|when) (?:it|{user}) (?:dies|drops to 0)|if destroyed|a destroyed|if it has a phylactery|an? \\w+ that dies)|would reduce it to 0"),
            Map.entry(
                    Moment.TURN_START,
                    "starts its turn|at the start of (?:each of )?its turn|(?:dis)?advantage on (?:all )?(?:melee )?(?:weapon )?attack rolls(?! and ability checks until)|^attack rolls against|ends its turn in running water"),
            Map.entry(
                    Moment.HURT,
                    "subjected to {type}.* damage|is hurled at|(?:if|whenever) {user} takes .*damage|takes only half the damage|ends any turn|^trigger: (?:{user} (?:is hit|takes damage)|an attack roll hits {user}\\.|.* makes an attack roll against)"),
            Map.entry(
                    Moment.HIT_IN_MELEE,
                    "hits it with a melee attack|weapon .*(?:that hits|after dealing damage to)|^nonmagical ammunition"),
            Map.entry(Moment.TURN_END, "at the end of (?:each of )?(?:its|{user}'s) turn"),
            Map.entry(Moment.FAILS_A_SAVE, "saving throws (?:made )?against|affected or detected by spells"));

    private Reminders() {}

    /** Those of an action are shown when it is used. So are those of a trait that has no moment, which is otherwise only read in the stat block. */
    static Feature place(Feature feature, List<String> sentences) {
        List<Effect> reminder = Wording.reminders(sentences);
        if (reminder.isEmpty()) {
            return feature;
        }
        String text = String.join(". ", sentences);
        boolean byItself = feature.section() == Feature.Section.TRAIT || feature.section() == Feature.Section.REACTION;
        Moment moment =
                byItself && !onHit(text) && feature.trait() != Feature.Trait.SUNLIGHT_SENSITIVITY ? moment(text) : null;
        if (moment == null) {
            return feature.coverage() == Feature.Coverage.NONE
                    ? feature
                    : feature.withEffects(Lists.concat(feature.effects(), reminder));
        }
        List<DamageType> types =
                moment == Moment.HURT && !Wording.has("bloodied or|heads|^trigger: {user} is hit", text)
                        ? Wording.damageTypes(sentences.get(0))
                        : List.of();
        Feature placed =
                feature.withTriggers(Lists.plus(feature.triggers(), new Trigger(List.of(moment), types, reminder)));
        return moment != Moment.TURN_STARTS_NEARBY
                ? placed
                : placed.withRange(requireNonNullElse(Wording.number("(\\d+)(?: feet|-foot)", text), Square.FEET));
    }

    private static @Nullable Moment moment(String text) {
        return MOMENTS.stream()
                .filter(it -> Wording.has(it.getValue(), text))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    /** Whether a trait adds to its owner's hits, as Charge and Sneak Attack do. */
    private static boolean onHit(String text) {
        return !Wording.has("\\(included in", text)
                && Wording.has(
                        "(?:then|and) hits it with|it hits (?:a target )?with|reduces a creature to 0|^a creature reduced to 0",
                        text);
    }

    /** Adds such a trait's text to the hits of the attack that it names or, if it names none, of them all. */
    static List<Feature> addToHits(List<Feature> features) {
        List<Feature> all = features;
        for (Feature trait : features) {
            String text = trait.section() == Feature.Section.TRAIT ? Wording.plain(trait.text()) : "";
            if (!text.isEmpty() && onHit(text)) {
                Matcher weapon = Wording.find("hits it with (?:an?|its) (\\w+?)s? ", text);
                Predicate<Feature> named = it -> it.attack() != null
                        && weapon != null
                        && Names.id(it.name()).contains(Names.id(weapon.group(1)));
                all = Lists.changed(
                        all,
                        features.stream().anyMatch(named)
                                ? named
                                : it -> it.attack() != null
                                        && (it.attack().reach() != null || !Wording.has("melee", text)),
                        it -> withHit(it, Wording.reminder(trait.name() + ": " + text)));
            }
        }
        return all;
    }

    /** It goes first, ahead of any limit on the riders. */
    private static Feature withHit(Feature feature, Effect reminder) {
        AttackEffect attack = requireNonNull(feature.attack());
        return feature.withEffects(Lists.concat(
                List.of(attack.withHit(Lists.concat(List.of(reminder), attack.hit()))),
                feature.effects().subList(1, feature.effects().size())));
    }
}
