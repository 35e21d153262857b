package flashover.statblock;

import flashover.common.Lists;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Lasts;
import flashover.rules.MapEffect;
import flashover.rules.TargetEffect;
import flashover.rules.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads a saving throw and what comes of it, as a feature of its own or as a rider on a hit. */
final class SaveParser {
    /** A sentence that only describes what is done, or gives the area that is read from it anyway. */
    private static final String DESCRIBES =
            "(?!.*\\b(?:if|provided|while|until|unless|moves|teleports|lasts|object)\\b)"
                    + "(?:{user} (?:magically )?(?:exhales|spits|emits|beats|utters|targets|fixes|hurls|explodes|sings|slams|kisses|creates \\w+ bolts|conjures a fiery)\\b.*"
                    + "|when {user} dies, it explodes.*|an? \\d+-foot[- ]radius .* extends out from {user}|.* swirls magically around {user})";

    /** Something about who saves that the app does not judge. */
    private static final String QUALIFIED =
            "\\(|\\b(?:if|while|when|whenever|hear|aware|underwater|living|willing|thrown|object|enters|(?:starts|ends) its turn|hit points|affected|demon|elf|space)\\b|that can see|can see {user}";

    private SaveParser() {}

    /** Null if the text has no save. */
    static @Nullable Feature parse(Feature feature, String text) {
        SaveText parts = SaveText.of(text);
        if (parts == null) {
            return null;
        }
        String before = String.join(". ", parts.before());
        Matcher chosen = Wording.find("targets (one [^.]*)", before);
        String who = chosen == null ? parts.who() : chosen.group(1);
        List<Effect> effects =
                new ArrayList<>(Wording.reminders(Lists.minus(parts.before(), it -> Wording.is(DESCRIBES, it))));
        if (Wording.has(QUALIFIED, Wording.without("^when {user} dies", parts.who()))) {
            effects.add(Wording.reminder("Who saves: " + Wording.without(",? (?:the target|it)$", parts.who())));
        }
        parts.after().forEach(sentence -> effects.addAll(afterwards(sentence)));
        effects.addAll(TargetParser.limits(who));
        effects.add(savingThrow(parts, feature.section() != Feature.Section.TRAIT));
        return TargetParser.aim(feature, before, parts.who())
                .withEffects(OutcomeParser.joined(effects))
                .withMagical(Wording.has("\\bmagic(?:al|ally)?\\b", before + " " + parts.who())
                        || Wording.has("against this magic|(?:be|being|creature) magically", text));
    }

    /** All that a hit does beyond its damage. */
    static List<Effect> riders(String text) {
        SaveText parts = text.isEmpty() ? null : SaveText.of(text);
        if (parts == null) {
            return OutcomeParser.parse(Wording.sentences(text), null);
        }
        boolean labelled = parts.who().isEmpty() && !parts.before().isEmpty();
        List<String> before =
                labelled ? parts.before().subList(0, parts.before().size() - 1) : parts.before();
        String lead = labelled ? parts.before().get(before.size()) : parts.who();
        Matcher subject = Wording.whole(
                "(?:if ([^,]*), )?(?:{it})?(?: is subjected to the following effect| must make the following saving throw)?",
                lead);
        List<Effect> limits =
                subject == null ? null : subject.group(1) == null ? List.of() : TargetParser.test(subject.group(1));
        List<Effect> earlier = OutcomeParser.parse(before, null);
        if (limits == null) {
            String from = before.isEmpty() ? text : text.substring(Math.max(0, text.indexOf(lead)));
            return OutcomeParser.joined(Lists.plus(earlier, Wording.reminder(from)));
        }
        List<Effect> effects = new ArrayList<>(earlier);
        effects.addAll(Wording.reminders(parts.after()));
        effects.addAll(
                Wording.has("\\belf\\b", lead) ? List.of(Wording.reminder("An elf does not have to save")) : List.of());
        effects.addAll(limits);
        effects.add(savingThrow(parts, true));
        return List.copyOf(effects);
    }

    private static List<Effect> afterwards(String sentence) {
        boolean ignites = Wording.has("flammable objects.* (?:ignite|are ignited)|ignites flammable objects", sentence);
        return !ignites
                ? List.of(Wording.reminder(sentence))
                : Wording.has(", and ", sentence)
                        ? List.of(new MapEffect.Ignite(), Wording.reminder(sentence))
                        : List.of(new MapEffect.Ignite());
    }

    /** A second stage is timed from the end of the target's next turn, which is wrong for a save made on its own turn. */
    private static Effect savingThrow(SaveText parts, boolean offItsTurn) {
        List<Effect> failed = new ArrayList<>(
                parts.second().isEmpty()
                        ? OutcomeParser.parse(parts.failure(), parts.save())
                        : stages(parts, offItsTurn));
        List<Damage> damage = List.of();
        for (int i = 0; i < failed.size() && damage.isEmpty() && !(failed.get(i) instanceof TargetEffect); i++) {
            if (failed.get(i) instanceof CreatureEffect.DealDamage dealt) {
                damage = dealt.damage();
                failed.remove(i);
            }
        }
        String halved =
                "half damage(?: only)?|{it} takes (?:only )?half (?:the|as much) (?:\\w+ )?damage(?: and isn't [^,]*)?";
        boolean half = parts.success().stream().anyMatch(it -> Wording.start(halved, it) != null);
        List<Effect> passed = Wording.reminders(Lists.minus(parts.success(), it -> Wording.is(halved, it)));
        return new CreatureEffect.SavingThrow(parts.save(), damage, Map.of(), half, List.copyOf(failed), passed);
    }

    /** One condition until the save is repeated as its next turn ends, and a worse one if that fails too. */
    private static List<Effect> stages(SaveText parts, boolean offItsTurn) {
        String first = String.join(". ", parts.failure());
        Matcher stage = Wording.whole(
                "{it} (?:(?:magically )?begins to turn to stone and is|has the) ({condition})(?: condition)?"
                        + "(?: until the end of its next turn, (?:at which point|when) it repeats the save"
                        + "|(?: and|\\. {it}) (?:must repeat|repeats) the sav(?:e|ing throw) at the end of its next turn(?: if it is still \\w+)?"
                        + "(?:, ending the effect on itself on a success|\\. on a success, the effect ends(?: on the target)?))(?:\\. (.*))?",
                first);
        if (stage == null || !offItsTurn) {
            return List.of(Wording.reminder(first + ". On a second failure: " + String.join(". ", parts.second())));
        }
        List<String> second = parts.second().stream()
                .map(it -> Wording.without(",? instead of the \\w+ condition,?", it))
                .toList();
        Effect again =
                CreatureEffect.SavingThrow.against(parts.save(), OutcomeParser.parse(second, parts.save()), List.of());
        Effect give = CreatureEffect.GiveCondition.of(new Condition(stage.group(1)), null)
                .withLasts(Lasts.END_OF_ITS_TURN)
                .withTriggers(List.of(new Trigger(List.of(Trigger.Moment.TURN_END), List.of(), List.of(again))));
        return stage.group(2) == null ? List.of(give) : List.of(give, Wording.reminder(stage.group(2)));
    }
}
