package flashover.ui.now;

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
import flashover.narration.Explanations;
import flashover.narration.Gist;
import flashover.narration.HazardWords;
import flashover.narration.Line;
import flashover.narration.Words;
import flashover.rules.Hindrance;
import flashover.rules.Side;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Whose turn it is, what has just happened, and how they stand. */
final class TurnCard extends VBox {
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

    private final Session session;
    private final Label headline = Ui.paragraph("", "headline");
    private final Label brief = Ui.paragraph("", "brief");
    private final Label happened = Ui.paragraph("");
    private final Label standing = Ui.paragraph("", "muted");
    private final Label terms = Ui.paragraph("", "terms");

    TurnCard(Session session) {
        this.session = session;
        Ui.styled(this, "now-card");
        getChildren().addAll(headline, brief, happened, standing, terms);
    }

    void refresh() {
        Encounter encounter = session.encounter();
        Turn turn = encounter.turn();
        Row row = turn.row();
        boolean alone = encounter.creatures().isEmpty();
        List<Entry> event = encounter.log().eventOfStep(encounter.steps());
        List<Entry> latest = Lists.minus(encounter.log().ofStep(encounter.steps()), event::contains);
        Ui.fill(happened, "");
        Ui.fill(brief, turn.phase() == Turn.Phase.PREP ? requireNonNullElse(encounter.brief(), "") : "");
        Ui.fill(terms, turn.phase() == Turn.Phase.PREP || (alone && turn.playing()) ? terms(encounter) : "");
        if (!turn.playing()) {
            boolean ended = turn.phase() == Turn.Phase.ENDED;
            boolean set = encounter.blaze().alight() || !encounter.hazards().isEmpty() || fight(encounter);
            headline.setText(ended ? "The encounter has ended" : set ? "Ready to start" : "Nothing burns yet");
            Ui.fill(
                    standing,
                    ended
                            ? "Space takes it up again."
                            : set
                                    ? (alone
                                            ? "Space starts round 1."
                                            : "Drag the tokens into place. Space rolls initiative and starts round 1.")
                                    : "Click a square with the Ignite tool, or set the whole place alight by the rules.");
            Ui.fill(happened, ended ? toll(encounter) : alone ? fresh(encounter) : "");
        } else if (row != null && row.kind() == Row.Kind.HAZARD) {
            Hazard hazard =
                    encounter.hazards().stream().filter(row::isOf).findFirst().orElseThrow();
            headline.setText(latest.stream()
                    .filter(entry -> entry.who() == null && hazard.name().equals(entry.subject()))
                    .map(entry -> Line.of(entry).text())
                    .reduce((first, last) -> last)
                    .orElse(hazard.name()));
            Ui.fill(happened, news(latest));
            Ui.fill(standing, HazardWords.front(hazard));
        } else if (row == null || row.kind() == Row.Kind.FIRE) {
            Area fresh = encounter.blaze().fresh();
            String blaze = latest.stream()
                    .filter(entry -> GRAVE.contains(entry.what()) && entry.who() == null)
                    .map(entry -> Line.of(entry).text())
                    .reduce((first, last) -> last)
                    .orElse(
                            fresh.isEmpty()
                                    ? "The fire gains nothing"
                                    : "The fire gains " + Words.count(fresh.size(), "square"));
            headline.setText(encounter.blaze().alight() ? blaze : "Nothing is burning");
            Ui.fill(
                    happened,
                    (fresh(encounter) + "\n" + news(Lists.minus(latest, entry -> entry.who() == null))).strip());
            Ui.fill(
                    standing,
                    alone
                            ? "Space plays the next round."
                            : fresh.isEmpty() ? "Space goes on." : "Drag a new square to swap it for another.");
        } else {
            List<Creature> active = encounter.active();
            headline.setText(
                    active.size() == 1
                            ? active.get(0).name() + "'s turn"
                            : Words.names(active.stream().map(Creature::name).toList()));
            Ui.fill(happened, news(latest));
            Creature focus = session.focus();
            Ui.fill(standing, standing(encounter, focus != null && turn.belongsTo(focus) ? focus : active.get(0)));
        }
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
        Creature who = entry.who() == null ? null : session.encounter().find(entry.who());
        return who != null && who.side() == Side.PARTY;
    }

    private static boolean fight(Encounter encounter) {
        return encounter.creatures().stream().anyMatch(it -> it.side() == Side.ENEMY);
    }

    private static String toll(Encounter encounter) {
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
                    .toList();
            if (!names.isEmpty()) {
                lines.add(fate + ": "
                        + (names.size() > MOST_NAMED ? names.size() + " creatures" : String.join(", ", names)) + ".");
            }
        });
        return String.join("\n", lines);
    }

    private static String fresh(Encounter encounter) {
        Area fresh = encounter.blaze().fresh();
        return fresh.isEmpty()
                ? ""
                : encounter.blaze().fires().stream()
                        .map(fire -> fire.squares().within(fresh))
                        .filter(gained -> !gained.isEmpty())
                        .limit(30)
                        .map(Words::squares)
                        .collect(
                                joining("; ", "New: ", encounter.blaze().fires().size() > 30 ? "; and more" : ""));
    }

    /** The saves and dice that a GM with a paper mat has to apply. */
    private String terms(Encounter encounter) {
        Explanations words = session.explanations();
        Row acting = encounter.turn().row();
        List<String> lines = new ArrayList<>();
        encounter.hazards().stream()
                .filter(it -> it.stage() != Hazard.Stage.ENDED)
                .forEach(it -> lines.add(it.name() + ": " + HazardWords.terms(session.rules(), it.traits())
                        + (acting == null || acting.isOf(it) ? "" : ". " + HazardWords.front(it))));
        if (acting != null
                && acting.kind() == Row.Kind.HAZARD
                && !encounter.blaze().fresh().isEmpty()) {
            lines.add("Fire. " + fresh(encounter));
        }
        if ((!lines.isEmpty() || fight(encounter)) && !encounter.blaze().alight()) {
            return String.join("\n", lines);
        }
        lines.add("Fire: " + words.fireTerms() + ", half on a save");
        if (encounter.blaze().collapsed()) {
            lines.add(
                    0,
                    "Rubble: %s, half on a save. Escape DC %d; dig DC %d"
                            .formatted(
                                    words.rubbleTerms(),
                                    session.rules().collapse().escapeDc(),
                                    session.rules().collapse().digDc()));
        }
        if (encounter.settings().on(Settings.Part.FUMES)) {
            lines.add("Fumes: " + words.fumesTerms() + " and suffocating; safe if crawling or holding breath");
        }
        return String.join("\n", lines);
    }

    private String standing(Encounter encounter, Creature creature) {
        if (creature.suffers(Hindrance.NO_ACTIONS, session.rules())) {
            return creature.name() + " can do nothing. Space goes on.";
        }
        Effort effort = encounter.turn().effort(creature.id());
        int left = encounter.feetLeft(session.rules(), creature);

        return Words.dotted(List.of(
                left < 0 ? -left + " ft too far" : left + " ft left",
                slowedBy(encounter, creature),
                effort.actions() > 0 ? "action used" : "action free",
                Words.dotted(session.explanations().surroundings(creature))));
    }

    private String slowedBy(Encounter encounter, Creature creature) {
        int speed = encounter.speed(session.rules(), creature);
        return speed == creature.speed(session.rules())
                ? ""
                : "speed " + speed + " with " + session.explanations().followers(creature);
    }
}
