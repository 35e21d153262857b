package flashover.cli;

import static java.util.Objects.requireNonNull;

import flashover.building.Rescue;
import flashover.building.Structures;
import flashover.cityfire.CityClock;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.FeatureUses;
import flashover.effect.Lighting;
import flashover.encounter.City;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.Roll;
import flashover.encounter.RollRequest;
import flashover.encounter.Structure;
import flashover.grid.Board;
import flashover.grid.Height;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.play.Game;
import flashover.play.InitiativeOrder;
import flashover.play.Outcome;
import flashover.rules.Condition;
import flashover.rules.Feature;
import flashover.rules.Rules;
import flashover.town.Town;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state after a step, for programs to read. Every field is always there, null when it has no value. */
final class Report {
    private Report() {}

    static Map<String, @Nullable Object> of(Game game, Outcome outcome) {
        Encounter encounter = game.encounter();
        Board board = encounter.board();
        InitiativeRow acting = encounter.turn().row();
        Map<String, @Nullable Object> report = new LinkedHashMap<>();
        report.put("round", encounter.round());
        report.put("turn", acting == null ? null : InitiativeOrder.name(encounter, acting));
        report.put(
                "order",
                InitiativeOrder.rows(game.rules(), encounter).stream()
                        .map(row -> InitiativeOrder.name(encounter, row))
                        .toList());
        report.put("building", encounter.building().stage());
        report.put(
                "city",
                encounter.city() == null
                        ? null
                        : city(game.rules(), requireNonNull(encounter.town()), encounter.city()));
        report.put("fire", encounter.fire().burning().squares());
        report.put("smoke", encounter.smoke().rooms().squares());
        report.put("plume", encounter.smoke().plume().squares());
        report.put("rubble", board.where(Terrain.RUBBLE::equals).squares());
        report.put(
                "difficult",
                board.where(Terrain::difficult)
                        .plus(encounter.surroundings().difficultZones())
                        .squares());
        report.put("pit", board.where(Terrain.PIT::equals).squares());
        report.put("visibility", encounter.smoke().visibility());
        Lighting lighting = Lighting.of(game.rules(), encounter);
        report.put("time", encounter.settings().timeOfDay());
        report.put("dim", lighting.dim().within(board.open()).squares());
        report.put("dark", lighting.dark().within(board.open()).squares());
        Structure urgent = Structures.mostUrgent(encounter);
        report.put("engulfedIn", urgent == null ? null : urgent.roundsToEngulf());
        report.put("collapseIn", urgent == null ? null : urgent.roundsToCollapse());
        report.put(
                "structures",
                encounter.structures().stream().map(Report::structure).toList());
        report.put("saved", Rescue.tally(encounter).saved());
        Map<String, Object> hazards = new LinkedHashMap<>();
        encounter.hazards().forEach(hazard -> hazards.put(hazard.name(), hazard(hazard, board)));
        report.put("hazards", hazards);
        report.put(
                "zones",
                encounter.zones().stream()
                        .map(zone -> Map.of(zone.name(), zone.squares().squares()))
                        .toList());
        Map<String, Object> creatures = new LinkedHashMap<>();
        encounter.everyone().forEach(creature -> creatures.put(creature.name(), creature(creature, encounter)));
        report.put("creatures", creatures);
        report.put("rolled", outcome instanceof Outcome.Done done ? rolled(done.rolls()) : Map.of());
        report.put("refused", outcome instanceof Outcome.Refused refused ? refused.reason() : null);
        return report;
    }

    private static Map<String, @Nullable Object> creature(Creature creature, Encounter encounter) {
        Map<String, @Nullable Object> report = new LinkedHashMap<>();
        report.put("at", creature.at());
        if (creature.crowd()) {
            report.put("heads", creature.heads());
        }
        report.put("hp", creature.tracksHitPoints() ? creature.health().hp() : null);
        report.put("conditions", Lists.minus(creature.conditions(), Condition.EXHAUSTION::equals));
        report.put("exhaustion", creature.exhaustion());
        report.put(
                "spent",
                FeatureUses.recharging(creature).stream().map(Feature::name).toList());
        report.put("temporary", creature.health().temporary());
        report.put("initiative", creature.initiative());
        report.put("elevation", creature.elevation());
        report.put("moved", encounter.turn().spending(creature.id()).feet());
        return report;
    }

    private static Map<String, Object> hazard(Hazard hazard, Board board) {
        Map<String, Object> squares = new LinkedHashMap<>();
        for (Square square : hazard.covered()) {
            Height height = hazard.heightAt(board, square);
            squares.put(square.toString(), height.infinite() ? height.toString() : height.feet());
        }
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("ended", hazard.stage() == Hazard.Stage.ENDED);
        report.put("stage", hazard.stage());
        report.put("squares", squares);
        return report;
    }

    private static Map<String, String> rolled(List<Roll> rolls) {
        Map<String, String> rolled = new LinkedHashMap<>();
        for (Roll roll : rolls) {
            RollRequest request = roll.request();
            rolled.put(
                    request.scriptName(),
                    request.dice() + (request.advantage() == null ? "" : " " + Names.id(request.advantage())));
        }
        return rolled;
    }

    private static Map<String, @Nullable Object> structure(Structure structure) {
        Map<String, @Nullable Object> report = new LinkedHashMap<>();
        report.put("name", structure.title());
        report.put("at", structure.squares().first());
        report.put("size", structure.size());
        report.put("stage", structure.stage());
        report.put("engulfedIn", structure.roundsToEngulf());
        report.put("collapseIn", structure.roundsToCollapse());
        return report;
    }

    private static Map<String, @Nullable Object> city(Rules rules, Town town, City city) {
        Map<String, @Nullable Object> report = new LinkedHashMap<>();
        report.put("buildings", town.size());
        report.put("burnt", city.caughtBy(city.hour()));
        report.put("result", CityClock.result(rules, city));
        return report;
    }
}
