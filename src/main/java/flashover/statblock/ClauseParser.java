package flashover.statblock;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.CreatureEffect.GiveCondition;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Lasts;
import flashover.rules.Save;
import flashover.rules.TargetEffect;
import flashover.rules.Trigger;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of one sentence, such as "is pushed 10 feet and knocked prone", and adds their effects to a list. */
final class ClauseParser {
    /** How much of a sentence became effects. */
    enum Read {
        NOTHING,
        PART,
        ALL
    }

    private static final String SUBJECT = "(?:{it} )?(?:also )?";
    private static final String JOINT = "[,;]? and |[,;] ";
    private static final String END = "(?=$|" + JOINT + ")";
    private static final String DURATION =
            "for \\d+ (?:round|minute|hour|day)s?|until the (?:start|end) of (?:its|{it}'s|{user}'s) next turn";
    private static final String REPEATS =
            "(?:can repeat|repeats) the sav(?:e|ing throw)(?: (?:at the end of|on) each of its turns)?";
    private static final String ENDING = ", ending the (?:effect|\\w+ condition)(?: on itself)? on a success";
    private static final String EACH_TURN = " at the (start|end) of each of (its|{it}'s|{user}'s) turns";
    private static final Map<String, Integer> ROUNDS = Map.of("round", 1, "minute", 10, "hour", 600, "day", 14_400);

    /** The 2024 rules' Burning, for a text that gives no dice of its own. */
    private static final Trigger BURNING =
            eachTurn(Trigger.Moment.TURN_START, List.of(Damage.of(Dice.of(1, 4), DamageType.FIRE)));

    private final List<Effect> effects;
    private final @Nullable Save save;

    /** The condition that those now being read last as long as. */
    private @Nullable Condition parent;

    ClauseParser(List<Effect> effects, @Nullable Save save) {
        this.effects = effects;
        this.save = save;
    }

    boolean gave(Condition condition) {
        return given(condition) != null;
    }

    Read readDuring(Condition condition, String text) {
        parent = condition;
        Read read = gave(condition) ? read(text) : Read.NOTHING;
        parent = null;
        return read;
    }

    Read read(String sentence) {
        String rest = sentence;
        boolean any = false;
        boolean all = true;
        while (!rest.isEmpty()) {
            int length = clause(rest);
            any |= length > 0;
            if (length == 0) {
                all = false;
                String unknown =
                        requireNonNull(Wording.start(".*?" + END, rest)).group();
                // What follows an unknown clause may depend on it.
                if (Wording.has(
                                "\\b(?:if|unless|when|whenever|instead|otherwise|which|must)\\b|^(?:or|until|but)\\b",
                                unknown)
                        || !(any || parent != null || Wording.has("can't", unknown))) {
                    break;
                }
                length = unknown.length();
            }
            Matcher proviso = Wording.start(" if {user} isn't already [^,]*", rest.substring(length));
            if (proviso != null) {
                all = false;
                length += proviso.end();
            }
            Matcher joint = Wording.start(JOINT, rest.substring(length));
            if (joint == null) {
                all &= length == rest.length();
                break;
            }
            rest = rest.substring(length + joint.end());
        }
        return !any ? Read.NOTHING : all ? Read.ALL : Read.PART;
    }

    /** Reads a sentence that says more about the conditions already given. */
    Read amend(String sentence) {
        if (effects.stream().noneMatch(GiveCondition.class::isInstance)) {
            return Read.NOTHING;
        }
        Matcher repeat = Wording.whole(
                "(?:at the end of each of its turns, )?{it} " + REPEATS + "(, with [^,]*)?" + ENDING, sentence);
        Matcher escape =
                Wording.whole("as an action, {it} can make a DC (\\d+) strength check, [^,]* on a success", sentence);
        Matcher lasts = Wording.whole(
                "(?:after|(?:this|these|the) effects? lasts? for) (\\d+ \\w+)(?:, it succeeds automatically)?",
                sentence);
        Matcher douse = Wording.whole("until (?:a creature|someone) takes an action to douse the fire, (.*)", sentence);
        if (repeat != null && save != null && Wording.has("each of its turns", sentence)) {
            changeAll(it -> it.withRepeatSave(save));
            return repeat.group(1) == null ? Read.ALL : Read.PART;
        } else if (escape != null) {
            changeAll(it -> it.withEscapeDc(Integer.valueOf(escape.group(1))));
            return Read.ALL;
        } else if (lasts != null) {
            changeAll(it -> lasting(it, lasts.group(1)));
            return Read.ALL;
        } else if (douse != null) {
            return readDuring(Condition.ON_FIRE, douse.group(1));
        } else if (gave(Condition.UNCONSCIOUS)
                && Wording.has("^(?:this effect ends|{it} wakes up)[^,]* if {it} takes damage", sentence)) {
            change(Condition.UNCONSCIOUS, it -> it.withUntilHurt(true));
            return Read.PART;
        }
        return Read.NOTHING;
    }

    /** Returns how much of the text the clause at its start took up, or 0 if that is none that it knows. */
    private int clause(String text) {
        Matcher found =
                Wording.start(SUBJECT + "(?:takes? )?(?:an extra )?({damages})(?:" + EACH_TURN + ")?" + END, text);
        if (found != null) {
            return damage(found) ? found.end() : 0;
        }
        found = Wording.start(
                SUBJECT + "(?:(?:is|be|becomes?|falls?|has|have) )?(?:also )?(?:magically |knocked |the )?"
                        + "(?<names>{condition}(?:(?:,? and|,) {condition}){0,3})(?: conditions?)?(?: by webbing| by {user})?(?: \\(escape DC (?<dc>\\d+)\\))?"
                        + "(?: from (?:one of|both|all) [\\w' ]+?)?(?: (?<time>" + DURATION
                        + ")|(?<held> until (?:the|this) grapple ends))?"
                        + "(?=$|" + JOINT + "| until | if {user} isn't already)",
                text);
        if (found != null) {
            return conditions(found) ? found.end() : 0;
        }
        found = Wording.start(
                "(?:" + SUBJECT + "(?:is |be )?(pushed|pulled)|{user} (pushes|pulls) {it}) (?:up to )?(\\d+) feet"
                        + "(?: straight)?(?: away| (?:away from|towards?) (?:itself|it|{user}))?" + END,
                text);
        if (found != null) {
            effects.add(new CreatureEffect.Shove(
                    Integer.parseInt(found.group(3)) * (Wording.has("pull", found.group()) ? -1 : 1)));
            return found.end();
        }
        found = Wording.start(SUBJECT + "(?:ignites|catch(?:es)? fire|starts? burning)" + END, text);
        if (found != null) {
            // Fire does not add up, so whoever is burning already keeps the dice that it has.
            effects.add(TargetEffect.Only.lacking(Condition.ON_FIRE));
            effects.add(GiveCondition.of(Condition.ON_FIRE, null).withTriggers(List.of(BURNING)));
            return found.end();
        }
        found = Wording.start(SUBJECT + "gains? (?:1|one) (?:exhaustion level|level of exhaustion)" + END, text);
        if (found != null) {
            effects.add(GiveCondition.of(Condition.EXHAUSTION, null));
            return found.end();
        }
        found = Wording.start(
                SUBJECT + "repeats the save at the end of each of its turns(?:" + ENDING + ")?" + END, text);
        if (found != null && save != null && latest() != null) {
            changeAll(it -> it.withRepeatSave(save));
            return found.end();
        }
        found = Wording.start("(?:until|which ends early if) {it} takes (?:any )?damage", text);
        Condition latest = latest();
        if (found != null && latest != null) {
            change(latest, it -> it.withUntilHurt(true));
            return found.end();
        }
        return 0;
    }

    private boolean damage(Matcher clause) {
        List<Damage> damage = Wording.damage(clause.group(1));
        if (clause.group(2) == null) {
            return parent == null && effects.add(new CreatureEffect.DealDamage(damage, Map.of()));
        }
        boolean start = Wording.is("start", clause.group(2));
        boolean own = Wording.is("its|{it}'s", clause.group(3));
        if (parent == null || !(own || start)) {
            return false;
        }
        Trigger trigger = eachTurn(
                !own ? Trigger.Moment.USERS_TURN_START : start ? Trigger.Moment.TURN_START : Trigger.Moment.TURN_END,
                damage);
        change(parent, it -> it.withTriggers(Lists.plus(Lists.minus(it.triggers(), BURNING::equals), trigger)));
        return true;
    }

    private boolean conditions(Matcher clause) {
        GiveCondition with =
                clause.group("held") != null ? given(Condition.GRAPPLED) : parent == null ? null : given(parent);
        if (clause.group("held") != null && with == null) {
            return false;
        }
        for (Condition condition : Wording.conditions(clause.group("names"))) {
            GiveCondition give = with == null
                    ? GiveCondition.of(condition, null)
                    : with.withCondition(condition).withTriggers(List.of());
            give = clause.group("dc") == null ? give : give.withEscapeDc(Integer.valueOf(clause.group("dc")));
            effects.add(
                    clause.group("time") == null || condition.equals(Condition.PRONE)
                            ? give
                            : lasting(give, clause.group("time")));
        }
        return true;
    }

    private static GiveCondition lasting(GiveCondition give, String time) {
        Matcher span = Wording.find("(\\d+) (round|minute|hour|day)", time);
        if (span != null) {
            return give.withRounds(
                    Integer.parseInt(span.group(1)) * requireNonNull(ROUNDS.get(Names.id(span.group(2)))));
        }
        boolean own = Wording.has(" of (?:its|{it}'s) ", time);
        return !Wording.has("next turn", time)
                ? give
                : give.withLasts(
                        Wording.has("the start", time)
                                ? (own ? Lasts.ITS_TURN : Lasts.USERS_TURN)
                                : (own ? Lasts.END_OF_ITS_TURN : Lasts.END_OF_USERS_TURN));
    }

    private static Trigger eachTurn(Trigger.Moment moment, List<Damage> damage) {
        return new Trigger(List.of(moment), List.of(), List.of(new CreatureEffect.DealDamage(damage, Map.of())));
    }

    private List<GiveCondition> given() {
        return effects.stream()
                .filter(GiveCondition.class::isInstance)
                .map(GiveCondition.class::cast)
                .toList();
    }

    private @Nullable GiveCondition given(Condition condition) {
        return given().stream()
                .filter(it -> it.condition().equals(condition))
                .findFirst()
                .orElse(null);
    }

    private @Nullable Condition latest() {
        return given().stream()
                .map(GiveCondition::condition)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    private void change(Condition condition, UnaryOperator<GiveCondition> change) {
        effects.replaceAll(
                it -> it instanceof GiveCondition give && give.condition().equals(condition) ? change.apply(give) : it);
    }

    /** Prone is left out, because only standing up ends it. */
    private void changeAll(UnaryOperator<GiveCondition> change) {
        effects.replaceAll(
                it -> it instanceof GiveCondition give && !give.condition().equals(Condition.PRONE)
                        ? change.apply(give)
                        : it);
    }
}
