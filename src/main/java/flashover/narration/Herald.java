package flashover.narration;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.building.Rescue;
import flashover.building.Rubble;
import flashover.encounter.Creature;
import flashover.encounter.Effort;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Hazard;
import flashover.encounter.Lists;
import flashover.encounter.Row;
import flashover.encounter.Settings;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.rules.Hindrance;
import flashover.rules.Names;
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
import org.jspecify.annotations.Nullable;

/** Words the present moment for the GM: whose turn it is, what has just happened, and how they stand. */
public record Herald(Rules rules, Encounter encounter) {
    private static final int MOST_FIRES = 30;
    private static final int HEADLINES = 4;
    private static final int MOST_NAMED = 8;
    private static final Set<Happening> GRAVE =
            EnumSet.of(Happening.COLLAPSED, Happening.ENGULFED, Happening.CREAKS, Happening.DIED, Happening.FELL);
    private static final Set<Happening> HARMFUL = EnumSet.of(
            Happening.DAMAGED,
            Happening.BURNED,
            Happening.CRUSHED,
            Happening.FUMES,
            Happening.PINNED,
            Happening.SWEPT,
            Happening.HELD,
            Happening.SUFFOCATING,
            Happening.SUFFOCATED);

    /** A part with nothing to say is empty. */
    public record Bulletin(String headline, String brief, String happened, String standing, String terms) {}

    /** Where several share the turn, it tells of {@code focus} if that is one of them. */
    public Bulletin bulletin(@Nullable Creature focus) {
        Turn turn = encounter.turn();
        Row row = turn.row();
        if (turn.phase() == Turn.Phase.PREP) {
            return beforePlay();
        }
        if (turn.phase() == Turn.Phase.ENDED) {
            return new Bulletin("The encounter has ended", "", toll(), "Space takes it up again.", "");
        }
        List<Entry> latest = latest();
        if (row == null || row.kind() == Row.Kind.FIRE) {
            return firesTurn(latest);
        }
        return row.kind() == Row.Kind.HAZARD ? hazardsTurn(row, latest) : creaturesTurn(focus, latest);
    }

    private Bulletin beforePlay() {
        boolean set = encounter.blaze().alight() || !encounter.hazards().isEmpty() || fight();
        String start = alone()
                ? "Space starts round 1."
                : "Drag the tokens into place. Space rolls initiative and starts round 1.";
        return new Bulletin(
                set ? "Ready to start" : "Nothing burns yet",
                requireNonNullElse(encounter.brief(), ""),
                alone() ? fresh() : "",
                set
                        ? start
                        : "Light a square with the Ignite tool, or set the whole place alight. For a chase, place a hazard; for a fight, add enemies.",
                terms());
    }

    private Bulletin firesTurn(List<Entry> latest) {
        Area fresh = encounter.blaze().fresh();
        String gain = "The fire gains " + (fresh.isEmpty() ? "nothing" : Words.count(fresh.size(), "square"));
        String next = fresh.isEmpty() ? "Space goes on." : "Drag a new square to swap it for another.";
        return inPlay(
                encounter.blaze().alight()
                        ? lastOfTheScene(latest, entry -> GRAVE.contains(entry.what()))
                                .orElse(gain)
                        : "Nothing is burning",
                (fresh() + "\n" + news(Lists.minus(latest, entry -> entry.who() == null))).strip(),
                alone() ? "Space plays the next round." : next);
    }

    private Bulletin hazardsTurn(Row row, List<Entry> latest) {
        Hazard hazard =
                encounter.hazards().stream().filter(row::isOf).findFirst().orElseThrow();
        return inPlay(
                lastOfTheScene(latest, entry -> hazard.name().equals(entry.subject()))
                        .orElse(hazard.name()),
                news(latest),
                HazardWords.front(hazard));
    }

    private Bulletin creaturesTurn(@Nullable Creature focus, List<Entry> latest) {
        List<Creature> active = encounter.active();
        return inPlay(
                active.size() == 1
                        ? Names.isolated(active.get(0).name()) + "'s turn"
                        : Words.names(active.stream().map(Creature::name).toList()),
                news(latest),
                standing(focus != null && encounter.turn().belongsTo(focus) ? focus : active.get(0)));
    }

    private Bulletin inPlay(String headline, String happened, String standing) {
        return new Bulletin(headline, "", happened, standing, alone() ? terms() : "");
    }

    /** The last step, without a battlefield event, which has a card of its own. */
    private List<Entry> latest() {
        List<Entry> event = encounter.log().eventOfStep(encounter.steps());
        return Lists.minus(encounter.log().ofStep(encounter.steps()), event::contains);
    }

    private static Optional<String> lastOfTheScene(List<Entry> latest, Predicate<Entry> wanted) {
        return latest.stream()
                .filter(entry -> entry.who() == null && wanted.test(entry))
                .reduce((first, last) -> last)
                .map(entry -> Line.of(entry).text());
    }

    /** What has just happened to creatures: if there is too much to tell, the party's, then the gravest, then any harm, then the latest. */
    private String news(List<Entry> latest) {
        List<Entry> all = Lists.minus(latest, entry -> entry.who() == null && !GRAVE.contains(entry.what()));
        return Gist.of(
                all,
                HEADLINES,
                comparing((Entry entry) -> !ofTheParty(entry))
                        .thenComparing(entry -> !GRAVE.contains(entry.what()))
                        .thenComparing(entry -> !HARMFUL.contains(entry.what())));
    }

    private boolean ofTheParty(Entry entry) {
        Creature who = entry.who() == null ? null : encounter.find(entry.who());
        return who != null && who.side() == Side.PARTY;
    }

    private boolean alone() {
        return encounter.creatures().isEmpty();
    }

    private boolean fight() {
        return encounter.creatures().stream().anyMatch(it -> it.side() == Side.ENEMY);
    }

    private String toll() {
        Rescue.Tally tally = Rescue.tally(encounter);
        Map<String, Predicate<Creature>> fates = new LinkedHashMap<>();
        fates.put("Dead", Creature::dead);
        fates.put("Down", Creature::down);
        fates.put("Still pinned", it -> !it.dead() && Rubble.pinned(it));
        List<String> lines = new ArrayList<>(List.of("It lasted " + Words.count(encounter.round(), "round") + "."
                + (tally.all() == 0 ? "" : " " + tally + ".")));
        fates.forEach((fate, test) -> {
            List<String> names = encounter.creatures().stream()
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
        Area fresh = encounter.blaze().fresh();
        return fresh.isEmpty()
                ? ""
                : encounter.blaze().fires().stream()
                        .map(fire -> fire.squares().within(fresh))
                        .filter(gained -> !gained.isEmpty())
                        .limit(MOST_FIRES)
                        .map(Words::squares)
                        .collect(joining(
                                "; ", "New: ", encounter.blaze().fires().size() > MOST_FIRES ? "; and more" : ""));
    }

    /** The saves and dice that a GM with a paper mat has to apply. */
    private String terms() {
        Explanations words = explanations();
        Row acting = encounter.turn().row();
        List<String> lines = new ArrayList<>();
        encounter.hazards().stream()
                .filter(it -> it.stage() != Hazard.Stage.ENDED)
                .forEach(it -> lines.add(Names.isolated(it.name()) + ": " + HazardWords.terms(rules, it.traits())
                        + (acting == null || acting.isOf(it) ? "" : ". " + HazardWords.front(it))));
        if (acting != null
                && acting.kind() == Row.Kind.HAZARD
                && !encounter.blaze().fresh().isEmpty()) {
            lines.add("Fire. " + fresh());
        }
        if ((!lines.isEmpty() || fight()) && !encounter.blaze().alight()) {
            return String.join("\n", lines);
        }
        lines.add("Fire: " + words.fireTerms() + ", half on a save");
        if (encounter.blaze().collapsed()) {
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
        if (creature.suffers(Hindrance.NO_ACTIONS, rules)) {
            return Names.isolated(creature.name()) + " can do nothing. Space goes on.";
        }
        Effort effort = encounter.turn().effort(creature.id());
        int left = encounter.feetLeft(rules, creature);

        return Words.dotted(List.of(
                left < 0 ? -left + " ft too far" : left + " ft left",
                slowedBy(creature),
                effort.actions() > 0 ? "action used" : "action free",
                Words.dotted(explanations().surroundings(creature))));
    }

    private String slowedBy(Creature creature) {
        int speed = encounter.speed(rules, creature);
        return speed == creature.speed(rules)
                ? ""
                : "speed " + speed + " with " + explanations().followers(creature);
    }

    private Explanations explanations() {
        return new Explanations(rules, encounter);
    }
}
