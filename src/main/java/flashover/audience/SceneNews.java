package flashover.audience;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Rescue;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.EventPlay;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.OutCount;
import flashover.encounter.Structure;
import flashover.encounter.Vision;
import flashover.grid.Area;
import flashover.grid.FloodFill;
import flashover.grid.Ground;
import flashover.outrun.HazardTurns;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the party notices of the scene as a whole: events, warnings, countdowns, and how many are safe. */
final class SceneNews {
    private final Encounter encounter;
    private final Vision vision;
    private final Set<String> inView;
    private final List<LogEntry> round;

    /** {@code inView} are the names of the creatures that they see. */
    SceneNews(Encounter encounter, Vision vision, Set<String> inView) {
        this.encounter = encounter;
        this.vision = vision;
        this.inView = inView;
        Log log = encounter.log();
        int first = log.size();
        while (first > 0 && log.get(first - 1).round() == encounter.round()) {
            first--;
        }
        round = log.subList(first, log.size());
    }

    /** This round's events. What they did is left to the GM to tell, since it may name someone unseen. */
    List<PlayersView.Card> cards(Rules rules) {
        List<PlayersView.Card> cards = new ArrayList<>();
        for (int i = 0; i < round.size(); i++) {
            LogEntry entry = round.get(i);
            if (entry.what() == LogKind.EVENT
                    && entry.title() != null
                    && noticed(round.subList(i + 1, Math.min(round.size(), i + 1 + entry.amount())))) {
                EventPlay.toldBy(rules, entry)
                        .ifPresent(event ->
                                cards.add(new PlayersView.Card(event.name(), requireNonNullElse(event.text(), ""))));
            }
        }
        return cards;
    }

    /** {@code showing} is whether any of a hazard is in view. */
    List<Story.Notice> notices(Predicate<Hazard> showing) {
        List<Story.Notice> notices = new ArrayList<>();
        for (LogEntry entry : encounter.log().ofStep(encounter.steps())) {
            String title = headline(entry, showing);
            if (title != null) {
                notices.add(new Story.Notice(title, "", false));
            }
        }
        if (encounter.turn().playing()) {
            if (round.stream().anyMatch(it -> it.what() == LogKind.CREAKS && atTheFire(it) && !fellSince(it))) {
                notices.add(new Story.Notice("The roof groans", "It is about to fall", true));
            }
            encounter.hazards().stream()
                    .filter(hazard -> hazard.stage() == Hazard.Stage.COMING && heard(hazard))
                    .forEach(hazard -> notices.add(countdown(hazard)));
        }
        return notices.stream().distinct().toList();
    }

    /** How many there are to save is a secret, and so is anyone who got out where the party has never looked. */
    List<String> counts(Area known, boolean exitKnown) {
        List<String> counts = new ArrayList<>();
        OutCount out = OutCount.of(encounter);
        if (out.out() > 0 || (out.all() > 0 && exitKnown)) {
            counts.add(out.toString());
        }
        int saved = encounter.everyone().stream()
                .filter(it -> it.side() == Side.BYSTANDER && !it.has(Condition.HIDDEN) && known.contains(it.at()))
                .filter(this::rescued)
                .mapToInt(Creature::heads)
                .sum();
        if (saved > 0) {
            counts.add(saved + " saved");
        }
        return counts;
    }

    /** Someone who has been outdoors all along was never in danger. */
    private boolean rescued(Creature bystander) {
        return bystander.has(Condition.ESCAPED)
                || (Rescue.saved(encounter, bystander)
                        && encounter.log().stream()
                                .anyMatch(it -> it.what() == LogKind.SAVED
                                        && bystander.name().equals(it.who())));
    }

    /** An event that touches only certain creatures or squares is noticed if one of them is in view. Weather is noticed anywhere. */
    private boolean noticed(List<LogEntry> doings) {
        List<LogEntry> placed =
                Lists.minus(doings, it -> it.who() == null && it.where().isEmpty());
        if (placed.isEmpty()) {
            return doings.isEmpty() || !doings.stream().allMatch(it -> it.what() == LogKind.NO_EFFECT);
        }
        // With miniatures in place of tokens, the GM's word is all that there is to go by.
        return encounter.wholeParty().isEmpty()
                || placed.stream()
                        .anyMatch(it -> it.who() != null
                                ? inView.contains(it.who())
                                : it.where().overlaps(vision.inLine()));
    }

    private @Nullable String headline(LogEntry entry, Predicate<Hazard> showing) {
        return switch (entry.what()) {
            case COLLAPSED -> atTheFire(entry) ? "The building collapses!" : null;
            case ENGULFED ->
                encounter
                                .fire()
                                .burnsIn(
                                        entry.where().isEmpty()
                                                ? vision.inLine()
                                                : entry.where().within(vision.inLine()))
                        ? "The fire engulfs the building!"
                        : null;
            case LEAPT -> entry.where().overlaps(vision.inLine()) ? "The fire leaps to another building!" : null;
            case FLASHED_OVER -> entry.where().overlaps(vision.inLine()) ? "Flashover!" : null;
            case BEAM -> entry.where().overlaps(vision.seen()) ? "A burning beam falls!" : null;
            case SURGED -> entry.where().overlaps(vision.inLine()) ? ofHazard(entry, showing, " surges!") : null;
            case TRIGGERED -> ofHazard(entry, showing, " is loose!");
            default -> null;
        };
    }

    private @Nullable String ofHazard(LogEntry entry, Predicate<Hazard> showing, String does) {
        return encounter.hazards().stream()
                .filter(hazard -> hazard.name().equals(entry.subject()) && showing.test(hazard))
                .map(hazard -> Names.isolated(hazard.name()) + does)
                .findFirst()
                .orElse(null);
    }

    private boolean fellSince(LogEntry groan) {
        return round.stream()
                .anyMatch(it -> it.what() == LogKind.COLLAPSED && it.where().equals(groan.where()));
    }

    /** Whether they see the fire or its smoke, or have a roof over them while it burns on. Where there are several buildings, it has to be the entry's that they see. */
    private boolean atTheFire(LogEntry entry) {
        if (!entry.where().isEmpty()) {
            return entry.where().grown().overlaps(vision.inLine());
        }
        return encounter.fire().burnsIn(vision.inLine())
                || encounter.smoke().all().overlaps(vision.seenOrHazy())
                || (encounter.building().stage() != Structure.Stage.COLLAPSED
                        && encounter.party().stream()
                                .anyMatch(it -> encounter.board().ground(it.at()) == Ground.FLOOR));
    }

    /** They hear it coming wherever it could flow to them, unless the GM has hidden its room. */
    private boolean heard(Hazard hazard) {
        Area origin = hazard.origin().minus(encounter.fog().hidden());
        if (origin.isEmpty()) {
            return false;
        }
        if (origin.overlaps(vision.inLine()) || encounter.wholeParty().isEmpty()) {
            return true;
        }
        FloodFill sound = new FloodFill(encounter.board(), origin);
        sound.start(origin);
        sound.spread(Integer.MAX_VALUE);
        Area reached = sound.gained();
        return encounter.party().stream().anyMatch(it -> reached.contains(it.at()));
    }

    /** The count is the same before and after the hazard's own turn, so it gives away nothing of when that is. */
    private Story.Notice countdown(Hazard hazard) {
        int rounds = HazardTurns.roundsToArrival(encounter, hazard);
        return new Story.Notice(
                (hazard.origin().overlaps(vision.seen()) ? Names.isolated(hazard.name()) : "Something") + " is coming",
                rounds == 0 ? "this round" : rounds == 1 ? "next round" : "in " + rounds + " rounds",
                true);
    }
}
