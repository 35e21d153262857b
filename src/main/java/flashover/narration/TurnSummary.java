package flashover.narration;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.building.BuildingCollapse;
import flashover.building.Rescue;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.AttackRoll;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.GmChoice;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.OutCount;
import flashover.encounter.Settings;
import flashover.encounter.Structure;
import flashover.encounter.Turn;
import flashover.encounter.TurnSpending;
import flashover.grid.Area;
import flashover.outrun.ChaseDashes;
import flashover.outrun.Grabbing;
import flashover.play.InitiativeOrder;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Words the present moment for the GM: whose turn it is, what has just happened, and how they stand. */
public record TurnSummary(Rules rules, Encounter encounter) {
    private static final int MOST_FIRES = 30;
    private static final int HEADLINES = 4;
    private static final int MOST_NAMED = 8;
    static final Set<LogKind> GRAVE = EnumSet.of(
            LogKind.COLLAPSED,
            LogKind.ENGULFED,
            LogKind.CREAKS,
            LogKind.LEAPT,
            LogKind.FOUGHT_BACK,
            LogKind.FLASHOVER_NEARS,
            LogKind.FLASHED_OVER,
            LogKind.DIED,
            LogKind.FELL);
    static final Set<LogKind> HARMFUL = EnumSet.of(
            LogKind.DAMAGED,
            LogKind.ATTACKED,
            LogKind.BURNED,
            LogKind.CRUSHED,
            LogKind.FUMES,
            LogKind.PINNED,
            LogKind.BURIED,
            LogKind.WENT_UNDER,
            LogKind.SWEPT,
            LogKind.HELD,
            LogKind.SUFFOCATING,
            LogKind.SUFFOCATED);

    /** A part with nothing to say is empty. */
    public record Summary(String headline, String brief, String happened, String standing, String terms) {}

    /** Where several share the turn, it tells of {@code focus} if that is one of them. */
    public Summary summary(@Nullable Creature focus) {
        Turn turn = encounter.turn();
        InitiativeRow row = turn.row();
        if (turn.phase() == Turn.Phase.PREP) {
            return beforePlay();
        }
        if (turn.phase() == Turn.Phase.ENDED) {
            return new Summary("The encounter has ended", "", casualties(), "Space takes it up again.", "");
        }
        List<LogEntry> latest = latest();
        if (row == null || row.kind() == InitiativeRow.Kind.FIRE) {
            return firesTurn(latest);
        }
        return row.kind() == InitiativeRow.Kind.HAZARD ? hazardsTurn(row, latest) : creaturesTurn(focus, latest);
    }

    /** The latest entries that the GM may want to rule on, or has to apply. The summary leaves these out. If there are many, questions are kept first. */
    public List<LogEntry> rulings() {
        List<LogEntry> all = Lists.minus(
                latest(), it -> it.what() != LogKind.REMINDED && it.choices().isEmpty());
        return IntStream.range(0, all.size())
                .boxed()
                .sorted(comparing((Integer i) -> urgency(all.get(i))).thenComparing(i -> i))
                .limit(HEADLINES)
                .sorted()
                .map(all::get)
                .toList();
    }

    /** An attack on a target with no AC, of which the GM has yet to say whether it hit. */
    public static boolean undecided(LogEntry entry) {
        return entry.what() == LogKind.ATTACKED
                && !entry.notes().contains(LogEntry.Note.HIT)
                && !entry.notes().contains(LogEntry.Note.MISSED);
    }

    /** Whether a choice is a yes or no, such as a reaction, that has not been taken up. */
    public static boolean offers(LogEntry entry, GmChoice choice) {
        return choice.options().size() == 2
                && choice.chosen() == 0
                && (entry.what() == LogKind.ATTACKED
                        ? choice.label().equals(AttackRoll.REACTION)
                        : entry.what() != LogKind.USED);
    }

    private static int urgency(LogEntry entry) {
        return undecided(entry)
                ? 0
                : entry.choices().stream().anyMatch(it -> offers(entry, it))
                        ? 1
                        : entry.what() == LogKind.REMINDED ? 2 : entry.what() == LogKind.USED ? 4 : 3;
    }

    /** That a multiattack was made goes without saying beside its attacks. */
    private static boolean toldByItsAttacks(LogEntry entry, List<LogEntry> step) {
        int next = step.indexOf(entry) + 1;
        return entry.what() == LogKind.USED
                && entry.notes().isEmpty()
                && next < step.size()
                && step.get(next).what() == LogKind.ATTACKED;
    }

    private Summary beforePlay() {
        boolean set = encounter.fire().alight() || !encounter.hazards().isEmpty() || fight();
        String start = alone()
                ? "Space starts round 1."
                : "Drag the tokens into place. Space rolls initiative and starts round 1.";
        return new Summary(
                set ? "Ready to start" : "Nothing burns yet",
                requireNonNullElse(encounter.brief(), ""),
                alone() ? fresh() : "",
                set
                        ? start
                        : "Light a square with the Ignite tool, or set the whole place alight. For a chase, place a hazard; for a fight, add enemies.",
                terms());
    }

    private Summary firesTurn(List<LogEntry> latest) {
        Area fresh = encounter.fire().fresh();
        String gain = "The fire gains " + (fresh.isEmpty() ? "nothing" : Words.count(fresh.size(), "square"));
        String next = fresh.isEmpty() ? "Space goes on." : "Drag a new square to swap it for another.";
        Summary told = inPlay(
                encounter.fire().alight()
                        ? lastOfTheScene(latest, entry -> GRAVE.contains(entry.what()))
                                .orElse(gain)
                        : "Nothing is burning",
                (fresh() + "\n" + news(Lists.minus(latest, entry -> entry.who() == null))).strip(),
                alone() ? "Space plays the next round." : next);
        return new Summary(told.headline(), toReadAloud(latest), told.happened(), told.standing(), told.terms());
    }

    /** The lines of a flashover and of a warning of one. Where there are both, each names its rooms. */
    private static String toReadAloud(List<LogEntry> latest) {
        List<LogEntry> lines =
                Lists.minus(latest, it -> it.what() != LogKind.FLASHED_OVER && it.what() != LogKind.FLASHOVER_NEARS);
        return lines.stream()
                .map(it -> (lines.size() > 1 ? Words.names(it.names()) + ": " : "") + it.subject())
                .collect(joining("\n"));
    }

    private Summary hazardsTurn(InitiativeRow row, List<LogEntry> latest) {
        Hazard hazard =
                encounter.hazards().stream().filter(row::isOf).findFirst().orElseThrow();
        return inPlay(
                lastOfTheScene(latest, entry -> hazard.name().equals(entry.subject()))
                        .orElse(hazard.name()),
                news(latest),
                Grabbing.chances(rules, encounter).stream()
                        .findFirst()
                        .map(HazardWords::question)
                        .orElse(HazardWords.front(hazard)));
    }

    private Summary creaturesTurn(@Nullable Creature focus, List<LogEntry> latest) {
        List<Creature> active = encounter.active();
        if (active.isEmpty()) {
            return inPlay(lastOut(), news(latest), "Space goes on.");
        }
        return inPlay(
                active.size() == 1
                        ? Names.isolated(active.get(0).name()) + "'s turn"
                        : Words.names(active.stream().map(Creature::name).toList()),
                news(latest),
                standing(focus != null && encounter.turn().belongsTo(focus) ? focus : active.get(0)));
    }

    private String lastOut() {
        return encounter.escaped().isEmpty()
                ? "Nobody's turn"
                : Names.isolated(InitiativeOrder.name(
                                encounter, requireNonNull(encounter.turn().row()))) + " is out";
    }

    private Summary inPlay(String headline, String happened, String standing) {
        if (OutCount.endsThePlay(encounter)) {
            OutCount count = OutCount.of(encounter);
            String over = count.out() == count.all() ? "The whole party is out" : count + ", and the rest are down";
            // Play can go on, and whoever is acting still needs its card.
            return encounter.active().isEmpty()
                    ? new Summary(over, "", happened, "End the chase for its recap, or Space plays on.", "")
                    : new Summary(headline, "", happened, standing, over + ".");
        }
        return new Summary(headline, "", happened, standing, alone() ? terms() : "");
    }

    /** The last step, without a battlefield event, which has a card of its own. */
    private List<LogEntry> latest() {
        List<LogEntry> event = encounter.log().eventOfStep(encounter.steps());
        return Lists.minus(encounter.log().ofStep(encounter.steps()), event::contains);
    }

    private static Optional<String> lastOfTheScene(List<LogEntry> latest, Predicate<LogEntry> wanted) {
        return latest.stream()
                .filter(entry -> entry.who() == null && wanted.test(entry))
                .reduce((first, last) -> last)
                .map(entry -> LogLine.of(entry).text());
    }

    /** What has just happened to creatures: if there is too much to tell, the party's, then the gravest, then any harm, then the latest. */
    private String news(List<LogEntry> latest) {
        List<LogEntry> ruled = rulings();
        List<LogEntry> all = Lists.minus(
                latest,
                entry -> (entry.who() == null && !GRAVE.contains(entry.what()))
                        || ruled.contains(entry)
                        || toldByItsAttacks(entry, latest));
        return StepSummary.of(
                all,
                HEADLINES,
                comparing((LogEntry entry) -> !ofTheParty(entry))
                        .thenComparing(entry -> !GRAVE.contains(entry.what()))
                        .thenComparing(entry -> !HARMFUL.contains(entry.what())));
    }

    private boolean ofTheParty(LogEntry entry) {
        Creature who = entry.who() == null ? null : encounter.find(entry.who());
        return who != null && who.side() == Side.PARTY;
    }

    private boolean alone() {
        return encounter.everyone().isEmpty();
    }

    private boolean fight() {
        return encounter.creatures().stream().anyMatch(it -> it.side() == Side.ENEMY);
    }

    private String casualties() {
        Rescue.Tally tally = Rescue.tally(encounter);
        Map<String, Predicate<Creature>> fates = new LinkedHashMap<>();
        fates.put("Dead", Creature::dead);
        fates.put("Down", Creature::down);
        fates.put("Still pinned", it -> !it.dead() && BuildingCollapse.pinned(it));
        List<String> lines = new ArrayList<>(List.of("It lasted " + Words.count(encounter.round(), "round") + "."
                + (OutCount.applies(encounter) ? " " + OutCount.of(encounter) + "." : "")
                + (tally.all() == 0 ? "" : " " + tally + ".")));
        fates.forEach((fate, test) -> {
            List<String> names = encounter.everyone().stream()
                    .filter(test)
                    .map(Creature::name)
                    .map(Names::isolated)
                    .toList();
            if (!names.isEmpty()) {
                lines.add(fate + ": "
                        + (names.size() > MOST_NAMED ? names.size() + " creatures" : String.join(", ", names)) + ".");
            }
        });
        return String.join("\n", lines);
    }

    private String fresh() {
        Area fresh = encounter.fire().fresh();
        return fresh.isEmpty()
                ? ""
                : encounter.fire().fires().stream()
                        .map(fire -> fire.squares().within(fresh))
                        .filter(gained -> !gained.isEmpty())
                        .limit(MOST_FIRES)
                        .map(Words::squares)
                        .collect(joining(
                                "; ", "New: ", encounter.fire().fires().size() > MOST_FIRES ? "; and more" : ""));
    }

    /** The saves and dice that a GM with a paper mat has to apply. */
    private String terms() {
        Explanations words = explanations();
        InitiativeRow acting = encounter.turn().row();
        List<String> lines = new ArrayList<>();
        encounter.hazards().stream()
                .filter(it -> it.stage() != Hazard.Stage.ENDED)
                .forEach(it -> lines.add(Names.isolated(it.name()) + ": " + HazardWords.terms(rules, it.traits())
                        + (acting == null || acting.isOf(it) ? "" : ". " + HazardWords.front(it))));
        if (acting != null
                && acting.kind() == InitiativeRow.Kind.HAZARD
                && !encounter.fire().fresh().isEmpty()) {
            lines.add("Fire. " + fresh());
        }
        if ((!lines.isEmpty() || fight()) && !encounter.fire().alight()) {
            return String.join("\n", lines);
        }
        lines.add("Fire: " + words.fireTerms() + ", half on a save");
        if (encounter.building().stage() == Structure.Stage.COLLAPSED) {
            lines.add(
                    0,
                    "Rubble: %s, half on a save. Escape DC %d; dig DC %d"
                            .formatted(
                                    words.rubbleTerms(),
                                    rules.collapse().escapeDc(),
                                    rules.collapse().digDc()));
        }
        if (encounter.settings().on(Settings.Part.FUMES)) {
            lines.add("Fumes: " + words.fumesTerms() + " and suffocating; safe if crawling or holding breath");
        }
        return String.join("\n", lines);
    }

    private String standing(Creature creature) {
        if (!creature.canAct(rules) && encounter.speed(rules, creature) == 0) {
            return Names.isolated(creature.name()) + " can do nothing. Space goes on.";
        }
        TurnSpending spending = encounter.turn().spending(creature.id());
        int left = encounter.feetLeft(rules, creature);

        return Words.joinWithDots(List.of(
                left < 0 ? -left + " ft too far" : left + " ft left",
                slowedBy(creature),
                freeDashes(creature),
                !creature.canAct(rules) ? "no action" : spending.actions() > 0 ? "action used" : "action free",
                Words.joinWithDots(explanations().surroundings(creature))));
    }

    private String freeDashes(Creature creature) {
        Integer left = ChaseDashes.freeLeft(rules, encounter, creature);
        return left == null ? "" : left == 0 ? "no free dashes" : left + (left == 1 ? " free dash" : " free dashes");
    }

    private String slowedBy(Creature creature) {
        int speed = encounter.speed(rules, creature);
        return speed == creature.speed(rules) || encounter.followers(creature).isEmpty()
                ? ""
                : "speed " + speed + " with " + explanations().followers(creature);
    }

    private Explanations explanations() {
        return new Explanations(rules, encounter);
    }
}
