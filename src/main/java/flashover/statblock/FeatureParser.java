package flashover.statblock;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.grid.Square;
import flashover.rules.AreaShape;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Feature.Section;
import flashover.rules.MonsterEntry;
import flashover.rules.Rewording;
import flashover.rules.TargetEffect;
import flashover.rules.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Turns one printed paragraph of a stat block into a feature, or into one for each of its options. */
public final class FeatureParser {
    private static final String ONCE_A_ROUND =
            "\\s*(?:failure or success: )?{user} can't take this action again until the start of its next turn\\.?";
    private static final String OPTION = "(?-i)(?:^|(?<=[.:]\\s))((?:[A-Z][a-z]+ ){1,3}[A-Z][a-z]+)\\.\\s";

    private final List<Rewording> rewordings;

    public FeatureParser(List<Rewording> rewordings) {
        this.rewordings = rewordings;
    }

    /** It never fails: a text that it can't read stays text. {@code actions} are those that the paragraph may tell its owner to use. */
    public List<Feature> parse(MonsterEntry.Printed printed, Section section, List<Feature> actions) {
        String label = StringUtils.stripEnd(Wording.plain(printed.name()), ".: ");
        String bare = Wording.without("\\s*\\(.*", label);
        String name = bare.isEmpty() ? printed.name() : bare;
        String text = Wording.plain(printed.text());
        Feature feature = Feature.of(
                        name,
                        section == Section.TRAIT && isBonusAction(text) ? Section.BONUS_ACTION : section,
                        printed.text().strip())
                .withLabel(label.equals(name) ? null : label);
        List<String> options = section == Section.TRAIT ? List.of() : Wording.split("(?=" + OPTION + ")", text);
        if (options.size() < 3) {
            return List.of(read(feature, text, null, actions));
        }
        String opening = options.get(0);
        String shared = Wording.has("one of the following", opening) ? "" : StringUtils.stripEnd(opening, ".:") + ". ";
        List<Feature> features = new ArrayList<>();
        for (String option : options.subList(1, options.size())) {
            Matcher heading = Wording.start(OPTION, option + " ");
            String own = heading == null
                    ? option
                    : option.substring(heading.end() - 1).strip();
            String optionName = heading == null ? name : heading.group(1);
            features.add(read(
                    feature.withName(optionName)
                            .withLabel(label + ": " + optionName)
                            .withText(features.isEmpty() ? opening + "\n" + own : own),
                    shared + own,
                    name,
                    actions));
        }
        return features;
    }

    /** In 2014 a bonus action is printed among the traits. */
    private static boolean isBonusAction(String text) {
        return Wording.has(
                "^(?:as a bonus action,|[^.]* action as a bonus action|on each of its turns, [^.]* a bonus action)",
                text);
    }

    private Feature read(Feature feature, String printed, @Nullable String sharedWith, List<Feature> actions) {
        String text = printed;
        for (Rewording rewording : rewordings) {
            text = Strings.CI.replace(text, rewording.printed(), rewording.readAs());
        }
        try {
            boolean onceARound = feature.section() == Section.LEGENDARY && Wording.has(ONCE_A_ROUND, text);
            Feature counted = feature.withUses(uses(requireNonNullElse(feature.label(), ""), onceARound, sharedWith));
            return effects(counted, onceARound ? Wording.without(ONCE_A_ROUND, text) : text, actions);
        } catch (IllegalArgumentException outOfBounds) {
            // A number that no rule allows, such as DC 99, leaves it all to the GM.
            return feature;
        }
    }

    private static Feature.@Nullable Uses uses(String label, boolean onceARound, @Nullable String sharedWith) {
        Integer recharge = Wording.number("recharges? (?:on )?(\\d)", label);
        Integer perDay =
                Wording.has("recharges? after", label) ? Integer.valueOf(1) : Wording.number("(\\d+) ?/ ?day", label);
        Integer cost = Wording.number("costs (\\d)", label);
        return recharge == null && perDay == null && cost == null && !onceARound
                ? null
                : new Feature.Uses(recharge, perDay, cost, onceARound, sharedWith);
    }

    private static Feature effects(Feature feature, String text, List<Feature> actions) {
        boolean trait = feature.section() == Section.TRAIT;
        Feature read = AttackParser.parse(feature, text);
        if (read == null
                && !trait
                && !actions.isEmpty()
                && !Wording.has("^{user} uses spellcasting|saving throw|if the attack hits", text)) {
            read = MultiattackParser.parse(feature, text, actions);
        }
        read = read != null ? read : SpellcastingParser.parse(feature, text);
        read = read != null
                ? read
                : trait || feature.section() == Section.REACTION
                        ? traitWithSave(feature, text)
                        : SaveParser.parse(feature, text);
        read = read != null ? read : trait ? null : helps(feature, text);
        return read != null ? read : TraitParser.parse(feature, text);
    }

    /** A burst at death happens by itself. Any other save depends on more than the app can judge, so the GM is reminded and can then use the trait. */
    private static @Nullable Feature traitWithSave(Feature feature, String text) {
        Matcher charge = Wording.whole("if [^.]* hits it with [^.]*? on the same turn, (.*)", text);
        Feature save = charge != null
                ? feature.withRange(Square.FEET).withEffects(SaveParser.riders(charge.group(1)))
                : SaveParser.parse(feature, text);
        if (save == null) {
            return null;
        }
        AreaShape area = save.area();
        if (area != null && Wording.has("^when {user} dies|^{user} explodes when it dies", text)) {
            List<Effect> burst =
                    Lists.concat(List.of(new TargetEffect.Nearby(area.feet(), save.foesOnly())), save.effects());
            return feature.withTriggers(List.of(new Trigger(List.of(Trigger.Moment.DIES), List.of(), burst)));
        }
        return Reminders.place(
                save.withArea(null)
                        .withTargets(null)
                        .withRange(area == null ? save.range() : Integer.valueOf(area.feet())),
                charge != null ? List.of("The GM judges whether it moved far enough") : Wording.sentences(text));
    }

    /** Healing, and turning invisible. */
    private static @Nullable Feature helps(Feature feature, String text) {
        Matcher heals = Wording.whole(
                "({user} touches another creature[^.]*\\. the target|{user}) (?:magically )?regains ({amount}) hit points(?:\\.| (and))(.*)",
                text);
        if (heals != null) {
            boolean touch = Wording.has("touches", heals.group(1));
            return feature.withSelf(!touch)
                    .withRange(touch ? Integer.valueOf(Square.FEET) : null)
                    .withEffects(Lists.concat(
                            List.of(new CreatureEffect.Heal(Wording.dice(heals.group(2)), false)),
                            Wording.reminders(
                                    Wording.sentences((heals.group(3) == null ? "" : "The target") + heals.group(4)))));
        }
        return !Wording.has("^{user} (?:magically (?:turns|become) invisible|have the invisible condition) until", text)
                ? null
                : feature.withSelf(true)
                        .withEffects(List.of(
                                CreatureEffect.GiveCondition.of(Condition.INVISIBLE, null), Wording.reminder(text)));
    }
}
