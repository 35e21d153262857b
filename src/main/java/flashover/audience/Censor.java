package flashover.audience;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Blaze;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Flood;
import flashover.encounter.Fog;
import flashover.encounter.Happening;
import flashover.encounter.Hazard;
import flashover.encounter.Log;
import flashover.encounter.Settings;
import flashover.encounter.Smoke;
import flashover.encounter.Turn;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Room;
import flashover.play.Perception;
import flashover.rules.Effect;
import flashover.rules.Rules;
import flashover.rules.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one filter between an encounter and the players. It copies what they may know, and never starts from a copy of the whole. */
public final class Censor {
    private final Rules rules;
    private final Encounter encounter;
    private final Perception sight;
    private final Area seen;
    private final Area present;
    private final Area known;
    private final Area flames;
    private final Cast cast;

    private Censor(Rules rules, Encounter encounter) {
        this.rules = rules;
        this.encounter = encounter;
        Fog fog = encounter.fog();
        Board board = encounter.board();
        Perception party =
                fog.off() ? new Perception(board.open(), Area.NONE, board.open()) : Perception.ofParty(encounter);
        sight = new Perception(
                party.seen().plus(fog.revealed()).minus(fog.hidden()),
                party.hazy().minus(fog.revealed()).minus(fog.hidden()),
                party.inLine().plus(fog.revealed()).minus(fog.hidden()));
        seen = sight.seen().plus(encounter.party().isEmpty() ? dangers().minus(fog.hidden()) : Area.NONE);
        present = seen.plus(sight.hazy());
        known = seen.plus(fog.explored().minus(fog.hidden())).within(board.open());
        Area inView = seen.plus(sight.inLine());
        Area burning = encounter.blaze().burning();
        // Fire that is put out behind their backs is still there in their memory.
        flames = burning.within(inView)
                .plus(fog.dangers()
                        .within(known)
                        .minus(inView)
                        .within(burning.plus(encounter.blaze().scorched())));
        cast = new Cast(rules, encounter, sight.seen(), row -> switch (row.kind()) {
            case CREATURES -> true;
            case FIRE -> !flames.isEmpty() || encounter.smoke().all().overlaps(present);
            case HAZARD ->
                encounter.hazards().stream()
                        .anyMatch(it -> row.isOf(it) && it.covered().overlaps(showing(it)));
        });
    }

    /** Null while the GM is preparing it. */
    public static @Nullable Spectacle of(Rules rules, Encounter encounter) {
        return encounter.turn().phase() == Turn.Phase.PREP ? null : new Censor(rules, encounter).spectacle();
    }

    /** With the party's minis on the table and no tokens for them, nobody has a line of sight, so the danger itself is shown. */
    private Area dangers() {
        return Area.union(encounter.board().rooms().holding(encounter.blaze().burning()), Room::area)
                .plus(Area.union(encounter.hazards(), Hazard::covered));
    }

    private Spectacle spectacle() {

        Blaze blaze = encounter.blaze();
        Encounter scene = Encounter.on(Chart.of(encounter.board(), known, seen), "", 0, Settings.FOR_SCRIPTS)
                .with(cast.creatures())
                .with(cast.turn())
                .with(new Blaze(
                        blaze.stage(),
                        List.of(new Blaze.Fire(0, flames)),
                        blaze.fresh().within(seen.plus(sight.inLine())),
                        blaze.scorched().within(seen)))
                .with(new Smoke(
                        List.of(new Smoke.Patch(encounter.smoke().rooms().within(seen), 0)),
                        List.of(),
                        List.of(new Smoke.Patch(encounter.smoke().plume().within(present), 0)),
                        null))
                .withHazards(hazards())
                .withZones(encounter.zones().stream()
                        .map(zone -> new Zone(
                                zone.effect(),
                                (zone.squares().isEmpty() ? present : zone.squares())
                                        .within(zone.look() == Effect.Look.FOG ? present : seen),
                                null,
                                List.of()))
                        .filter(zone -> !zone.squares().isEmpty() && zone.look() != Effect.Look.NONE)
                        .toList());

        return new Spectacle(
                scene,
                seen,
                known.minus(seen),
                sight.hazy().minus(seen),
                encounter.board().landings().within(known),
                cast.order(),
                cards(),
                facts());
    }

    /** A mist is seen from outside, and what gives light glows through smoke as flames do. */
    private Area showing(Hazard hazard) {
        return encounter
                .fog()
                .lastSeen(hazard)
                .within(known)
                .plus(
                        switch (hazard.traits().look()) {
                            case LAVA, BLAST, LIGHTNING -> seen.plus(sight.inLine());
                            case ACID, WATER, MADNESS, POISON ->
                                hazard.traits().flow() == Traits.Flow.INFINITE ? present : seen;
                        });
    }

    private List<Hazard> hazards() {
        List<Hazard> shown = new ArrayList<>();
        for (Hazard hazard : encounter.hazards()) {
            Area visible = hazard.covered().within(showing(hazard));
            if (visible.isEmpty()) {
                continue;
            }
            shown.add(new Hazard(
                    shown.size(),
                    hazard.traits(),
                    Area.NONE,
                    Direction.NORTH,
                    Hazard.Trigger.BUTTON,
                    new Hazard.Course(hazard.stage(), null, 0, null, List.of()),
                    new Flood(
                            visible,
                            hazard.flood().fresh().within(visible),
                            0,
                            List.of(),
                            Area.NONE,
                            Area.NONE,
                            Area.NONE),
                    List.of()));
        }
        return shown;
    }

    /** This round's events. What they did is left to the GM to tell, since it may name someone unseen. */
    private List<Spectacle.Card> cards() {
        List<Spectacle.Card> cards = new ArrayList<>();
        Log log = encounter.log();
        for (int i = log.size() - 1; i >= 0 && log.get(i).round() == encounter.round(); i--) {
            Entry entry = log.get(i);
            if (entry.what() == Happening.EVENT && entry.title() != null) {
                rules.events().stream()
                        .filter(event -> event.id().equals(entry.subject()))
                        .forEach(event ->
                                cards.add(0, new Spectacle.Card(event.name(), requireNonNullElse(event.text(), ""))));
            }
        }
        return cards;
    }

    private List<String> facts() {
        Integer feet = encounter.smoke().visibility();
        Blaze blaze = encounter.blaze();
        return Stream.of(
                        blaze.collapsed()
                                ? "The building has collapsed"
                                : blaze.engulfed() ? "The building is engulfed" : "",
                        feet != null && encounter.smoke().all().overlaps(present)
                                ? "Smoke: you see " + feet + " ft"
                                : "")
                .filter(fact -> !fact.isEmpty())
                .toList();
    }
}
