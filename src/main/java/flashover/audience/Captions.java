package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.audience.Story.Line;
import flashover.audience.Story.Tone;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollRequest;
import flashover.rules.Condition;
import flashover.rules.ConditionRule;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Words the latest step for those who are in view. No text is copied from the log, but for the name of a spell of the party's. */
final class Captions {
    private final Rules rules;
    private final Encounter encounter;
    private final Map<String, TokenPosition> places;
    private final Map<String, List<Line>> lines = new LinkedHashMap<>();
    private final Map<String, Integer> hitPoints = new LinkedHashMap<>();
    private final List<Story.Attack> attacks = new ArrayList<>();

    /** {@code places} has everyone in view, by name. */
    Captions(Rules rules, Encounter encounter, Map<String, TokenPosition> places) {
        this.rules = rules;
        this.encounter = encounter;
        this.places = places;
        List<LogEntry> step = encounter.log().ofStep(encounter.steps());
        // Nobody can say where a creature stood for each thing that happened while time was skipped.
        if (step.stream().noneMatch(entry -> entry.what() == LogKind.TIME_PASSED)) {
            step.forEach(this::read);
        }
    }

    List<Story.Caption> captions() {
        List<Story.Caption> captions = new ArrayList<>();
        lines.forEach((name, all) -> {
            int change = hitPoints.getOrDefault(name, 0);
            if (change != 0 || !all.isEmpty()) {
                captions.add(new Story.Caption(requireNonNull(places.get(name)), change, List.copyOf(all)));
            }
        });
        return captions;
    }

    List<Story.Attack> attacks() {
        return attacks.stream().distinct().toList();
    }

    private void read(LogEntry entry) {
        boolean attack = entry.what() == LogKind.ATTACKED;
        String name = attack ? entry.subject() : entry.who();
        TokenPosition at = name == null ? null : places.get(name);
        if (name == null || at == null) {
            return;
        }
        Creature onMap = encounter.find(name);
        Creature creature = onMap != null ? onMap : requireNonNull(encounter.findEscaped(name));
        boolean party = creature.side() == Side.PARTY;
        List<Line> told = lines.computeIfAbsent(name, it -> new ArrayList<>());
        TokenPosition attacker = attack ? places.get(entry.who()) : null;
        if (attacker != null) {
            attacks.add(new Story.Attack(attacker, at, entry.notes().contains(LogEntry.Note.HIT)));
        }
        entry.rolls().stream()
                .filter(Captions::plainSave)
                .map(Captions::save)
                .filter(save -> !told.contains(save))
                .forEachOrdered(told::add);
        if (!entry.damage().isEmpty()) {
            hitPoints.merge(name, -entry.amount(), Integer::sum);
        } else if (entry.what() == LogKind.HEALED && party) {
            // What a monster regains stops at its maximum, so the number would tell how much it had lost.
            hitPoints.merge(name, entry.amount(), Integer::sum);
        }
        Line line = attack ? attack(entry) : outward(entry, creature);
        line = line == null && party ? inward(entry) : line;
        if (line != null && (attack || !told.contains(line))) {
            told.add(line);
        }
    }

    private static boolean plainSave(Roll roll) {
        return !roll.skipped()
                && roll.request().hand() != RollRequest.Hand.NOBODY
                && WantedRolls.isSave(roll.request().purpose());
    }

    private static Line save(Roll roll) {
        return roll.succeeded() ? good("Save made") : harm("Save failed");
    }

    private static @Nullable Line attack(LogEntry entry) {
        if (!entry.notes().contains(LogEntry.Note.HIT)) {
            return entry.notes().contains(LogEntry.Note.MISSED) ? plain("Miss") : null;
        }
        return entry.notes().contains(LogEntry.Note.CRITICAL) ? warning("Critical hit") : harm("Hit");
    }

    /** What anyone who is watching can tell. */
    private @Nullable Line outward(LogEntry entry, Creature creature) {
        boolean passed = !entry.rolls().isEmpty() && entry.rolls().get(0).succeeded();
        return switch (entry.what()) {
            case DAMAGED -> entry.amount() == 0 && !entry.damage().isEmpty() ? plain("Unhurt") : null;
            case BURNED -> entry.amount() == 0 ? null : harm("Burned");
            case FUMES -> entry.amount() == 0 ? null : harm("Choking");
            case CRUSHED -> entry.amount() == 0 ? null : harm("Crushed");
            case HEALED -> entry.amount() == 0 ? null : good("Healed");
            case GAINED, LOST -> condition(entry, creature);
            case DROPPED, FELL_THROUGH -> warning("Falls");
            case FELL -> new Line("Down", Tone.HARM, true);
            case DIED -> new Line("Dead", Tone.HARM, true);
            case WOKE -> new Line("Back up", Tone.GOOD, true);
            case PINNED -> harm("Pinned");
            case BURIED -> harm("Buried");
            case WENT_UNDER -> harm("Under water");
            case GRABBED -> passed ? good("Catches them") : harm("Misses the grab");
            case SWEPT -> harm("Swept away");
            case HELD -> harm("Caught");
            case STRUGGLED -> passed ? good("Breaks free") : harm("Still held");
            case ESCAPE -> entry.subject() != null ? null : passed ? good("Breaks free") : harm("Still pinned");
            case FORCED -> passed ? good("Forces the door") : plain("The door holds");
            case FUMBLED -> warning("Fumble");
            case SAVED -> good("Safe");
            case GOT_OUT -> good("Out");
            default -> null;
        };
    }

    /** What only its own player would know. */
    private static @Nullable Line inward(LogEntry entry) {
        Roll roll = entry.rolls().isEmpty() || entry.rolls().get(0).skipped()
                ? null
                : entry.rolls().get(0);
        return switch (entry.what()) {
            case DEATH_SAVE ->
                roll == null ? null : roll.succeeded() ? good("Death save made") : harm("Death save failed");
            case HURT_WHILE_DOWN -> harm("Death save failed");
            case CONCENTRATION -> roll != null && roll.failed() ? warning("Loses concentration") : null;
            case STABILIZED -> entry.notes().contains(LogEntry.Note.NO_AIR) ? null : good("Stable");
            case SUFFOCATING -> harm("Suffocating");
            case SUFFOCATED -> harm("Out of air");
            case HELD_BREATH -> plain("Holding breath");
            case DASHED -> plain("Dash");
            case CAST -> entry.subject() == null ? null : plain(entry.subject());
            default -> null;
        };
    }

    /** The entry may hold the GM's note in place of a name, so the words come from the table of conditions. */
    private @Nullable Line condition(LogEntry entry, Creature creature) {
        for (ConditionRule rule : rules.conditions()) {
            Condition condition = rule.condition();
            if (rule.name().equals(entry.subject()) && VisibleCreatures.shows(creature, condition)) {
                boolean gained = entry.what() == LogKind.GAINED;
                return gained != creature.has(condition)
                        ? null
                        : gained
                                ? warning(rule.name())
                                : plain("No longer " + rule.name().toLowerCase(Locale.ROOT));
            }
        }
        return null;
    }

    private static Line harm(String text) {
        return new Line(text, Tone.HARM);
    }

    private static Line good(String text) {
        return new Line(text, Tone.GOOD);
    }

    private static Line warning(String text) {
        return new Line(text, Tone.WARNING);
    }

    private static Line plain(String text) {
        return new Line(text, Tone.PLAIN);
    }
}
