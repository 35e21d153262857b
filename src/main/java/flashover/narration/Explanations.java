package flashover.narration;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.building.Backdraft;
import flashover.building.BuildingClocks;
import flashover.building.FireDamage;
import flashover.building.GrowingFire;
import flashover.building.Rescue;
import flashover.building.Structures;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.Lighting;
import flashover.effect.Perception;
import flashover.encounter.ActiveCondition;
import flashover.encounter.BuildingState;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Expiry;
import flashover.encounter.Hazard;
import flashover.encounter.Health;
import flashover.encounter.Settings;
import flashover.encounter.SmokeState;
import flashover.encounter.Source;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Lamp;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.outrun.HazardContact;
import flashover.rules.Condition;
import flashover.rules.ConditionOrder;
import flashover.rules.ConditionRule;
import flashover.rules.CoreRules;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a square, a door or a condition does, for hovering over it. */
public record Explanations(Rules rules, Encounter encounter) {
    /** "DC 13 Dex, 2d4". */
    public String fireTerms() {
        return Words.save(rules.fire().save()) + ", " + FireDamage.dice(rules, encounter);
    }

    public String rubbleTerms() {
        return "%s, %s %s and as much %s"
                .formatted(
                        Words.save(rules.collapse().save()),
                        FireDamage.dice(rules, encounter),
                        Names.id(rules.fire().damage()),
                        Names.id(rules.collapse().damage()));
    }

    /** "Engulfed in 18 rounds · collapse in 29 min". */
    public String clocks() {
        Structure urgent = Structures.mostUrgent(encounter);
        return urgent == null
                ? clocks(Structure.of(Area.NONE))
                : encounter.structures().size() == 1
                        ? clocks(urgent)
                        : Names.isolated(urgent.title()) + ": " + StreetWords.next(rules, encounter, urgent);
    }

    private String clocks(Structure structure) {
        Structure paced = BuildingClocks.atItsPace(rules, encounter, structure);
        Integer engulf = paced.roundsToEngulf();
        Integer collapse = paced.roundsToCollapse();
        if (structure.collapsed()) {
            return "Collapsed";
        }
        if (!encounter.settings().on(Settings.Part.CLOCKS) || (engulf == null && collapse == null)) {
            return structure.engulfed()
                    ? "Engulfed"
                    : encounter.settings().on(Settings.Part.CLOCKS) ? "No clocks set" : "Clocks off";
        }
        return Words.joinWithDots(List.of(
                structure.engulfed()
                        ? "Engulfed"
                        : engulf == null ? "Standing" : "Engulfed in " + Words.countdown(engulf),
                collapse == null ? "" : "collapse in " + Words.countdown(collapse),
                encounter.fire().burnsIn(structure.squares()) ? "" : "paused"));
    }

    public String fumesTerms() {
        return "%s, %s %s"
                .formatted(
                        Words.save(rules.fumes().save()),
                        FireDamage.danger(rules, encounter).dice(),
                        Names.id(rules.fumes().damage()));
    }

    /** With a viewer, it also says how well that creature sees the square. */
    public String square(Square square, @Nullable Creature viewer) {
        Board board = encounter.board();
        Room room = board.rooms().at(square);
        if (room == null) {
            return square + Words.DOT + "solid";
        }
        Integer ceiling = room.label().ceiling();
        List<String> parts = new ArrayList<>(List.of(
                square.toString(),
                Names.isolated(room.name()) + (ceiling == null ? "" : " (" + ceiling + " ft high)"),
                board.holes().contains(square)
                        ? "hole: creatures fall to " + board.storeys().below(square) + ", and fire and smoke pass"
                        : terrain(board.terrain(square)),
                floor(board, square),
                board.extras().exits().contains(square) ? "exit: whoever moves onto it is out" : ""));
        board.stairsFrom(square)
                .forEach(end ->
                        parts.add("stairs to " + end + ": " + rules.movement().stairsFeet() + " ft"));
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.stage() == Hazard.Stage.ARMED
                    && square.equals(hazard.trigger().lever())) {
                parts.add("lever: whoever walks here sets off " + Names.isolated(hazard.name()));
            }
            if (hazard.covered().contains(square)) {
                parts.add(HazardWords.square(rules, hazard, hazard.heightAt(board, square)));
            }
        }
        encounter.zones().stream()
                .filter(zone -> zone.squares().contains(square))
                .forEach(zone -> parts.add(Names.isolated(zone.name()) + ": "
                        + requireNonNullElse(zone.effect().text(), "")));
        GrowingFire.warnings(rules, encounter).stream()
                .filter(it -> it.squares().contains(square))
                .forEach(it -> parts.add(Names.isolated(it.label()) + ": " + it.terms()));
        if (encounter.building().dug().contains(square)) {
            parts.add("dug out, until the end of the digger's next turn");
        }
        if (encounter.building().collapsed().contains(square) && board.terrain(square) == Terrain.RUBBLE) {
            return Words.joinWithDots(parts);
        }
        if (encounter.fire().burning().contains(square)) {
            parts.add((encounter.fire().fresh().contains(square) ? "new fire: " : "fire: ")
                    + Words.save(rules.fire().save()) + ", " + FireDamage.dice(rules, encounter, Area.of(square))
                    + ", half on a save");
        } else if (encounter.fire().scorched().contains(square)) {
            parts.add("doused, and can catch again");
        } else if (room.indoors() && !room.burns()) {
            parts.add("does not burn");
        }
        parts.add(air(square));
        parts.add(light(square));
        if (viewer != null && !viewer.at().equals(square)) {
            parts.add(view(viewer, square));
        }
        return Words.joinWithDots(parts);
    }

    public String barrier(Edge edge) {
        Barrier barrier = encounter.board().barrier(edge);
        String effect = barrier.passable()
                ? "creatures, fire and smoke pass"
                : barrier.permeable()
                        ? "stops creatures, but not fire or smoke"
                        : "stops creatures, fire and smoke" + (barrier.transparent() ? ", but not sight" : "");
        BuildingState.Jam jam = encounter.building().jam(edge);
        return Names.title(barrier)
                + (jam == null ? "" : ", " + Names.id(jam.how()) + " (DC " + jam.dc() + ")")
                + Words.DOT
                + (Backdraft.behind(rules, encounter, edge) ? "hot: opening it brings a backdraft" : effect);
    }

    /** A chip's text: "Suffocating · 1 turn left". */
    public String label(Creature creature, ActiveCondition status) {
        String name = Names.isolated(requireNonNullElse(
                status.note(), rules.condition(status.condition()).name()));
        Health health = creature.health();
        Hazard holder = status.held() ? HazardContact.holder(encounter, creature) : null;
        if (holder != null) {
            return (holder.traits().effect().sweeps() ? "Swept by " : "Held by ") + Names.isolated(holder.name());
        }
        if (status.source() == Source.RUBBLE && status.condition().equals(Condition.GRAPPLED)) {
            return "Pinned" + Words.DOT + "escape DC " + rules.collapse().escapeDc();
        }
        if (status.condition().equals(Condition.EXHAUSTION)) {
            return name + " " + creature.exhaustion();
        }
        if (status.condition().equals(Condition.DYING)) {
            return name + Words.DOT + health.successes() + " passed, " + health.failures() + " failed";
        }
        Integer turns = status.turnsLeft();
        if (turns != null) {
            return name + Words.DOT + (turns == 0 ? "drops next turn" : Words.count(turns, "turn") + " left");
        }
        Expiry until = status.until();
        if (until == null || until.equals(Expiry.ENCOUNTER_END)) {
            return name;
        }
        int rounds = until.round() - Math.max(1, encounter.round());
        return name + Words.DOT + (rounds <= 0 ? "ends this round" : Words.countdown(rounds));
    }

    /** One status for each chip, the worst first. Levels of exhaustion make one chip, as does all that a pin does. */
    public static List<ActiveCondition> chips(Creature creature) {
        ActiveCondition exhaustion = creature.status(Condition.EXHAUSTION);

        return creature.statuses().stream()
                .filter(status -> !status.condition().equals(Condition.EXHAUSTION) || status.equals(exhaustion))
                .filter(status -> !status.condition().equals(Condition.RESTRAINED) || status.source() != Source.RUBBLE)
                .filter(status ->
                        !status.condition().equals(Condition.PRONE) || status.equals(creature.status(Condition.PRONE)))
                .distinct()
                .sorted(comparing(ActiveCondition::condition, ConditionOrder.WORST_FIRST))
                .toList();
    }

    public String statuses(Creature creature) {
        return statuses(creature, chips(creature));
    }

    /** The same, for where there is little room. */
    public String briefStatuses(Creature creature) {
        return statuses(creature, Lists.minus(chips(creature), it -> creature.goesWithoutSaying(it.condition())));
    }

    private String statuses(Creature creature, List<ActiveCondition> chips) {
        List<String> labels = new ArrayList<>();
        chips.forEach(status -> labels.add(label(creature, status)));
        if (rules.wounds().bloodied() && creature.bloodied(rules) && !creature.downOrDead()) {
            labels.add("Bloodied");
        }
        Creature leader = encounter.leader(creature);
        if (leader != null) {
            labels.add(
                    0,
                    (requireNonNull(creature.tether()).carried() ? "Carried by " : "Led by ")
                            + Names.isolated(leader.name()));
        }
        if (!encounter.followers(creature).isEmpty()) {
            labels.add("With " + followers(creature));
        }
        if (Rescue.saved(encounter, creature)) {
            labels.add(0, "Saved");
        }
        if (creature.elevation() > 0) {
            labels.add(creature.elevation() + (creature.onAFace(encounter.board()) ? " ft up a ledge" : " ft up"));
        } else if (!creature.dead()
                && encounter.board().terrain(creature.at()) == Terrain.PIT
                && !encounter.board().holes().contains(creature.at())) {
            labels.add("In a pit" + Words.DOT + rules.movement().pitClimbFeet() + " ft to climb out");
        }
        return labels.stream().distinct().collect(Collectors.joining(", "));
    }

    public String followers(Creature leader) {
        return Words.names(
                encounter.followers(leader).stream().map(Creature::name).toList());
    }

    /** What a creature stands in: "in fire", "in smoke", "in Acid River". */
    public List<String> surroundings(Creature creature) {
        Area squares = creature.squares(encounter.board());
        List<String> perils = new ArrayList<>();
        if (squares.overlaps(FireDamage.reaching(rules, encounter, creature))) {
            perils.add("in fire");
        }
        if (squares.overlaps(encounter.smoke().all())) {
            perils.add("in smoke");
        }
        for (Hazard hazard : encounter.hazards()) {
            HazardTraits.Remains remains = hazard.deepRemains();
            if (hazard.touches(encounter.board(), creature)) {
                if (hazard.running() && !hazard.traits().effect().onlyOnArrival()) {
                    perils.add("in " + Names.isolated(hazard.name()));
                } else if (remains != null) {
                    perils.add("in " + Names.isolated(remains.name()));
                }
            }
        }
        return perils;
    }

    public String condition(Creature creature, ActiveCondition status) {
        ConditionRule rule = rules.condition(status.condition());
        String text = status.condition().equals(Condition.EXHAUSTION)
                ? rules.exhaustion().stream()
                        .limit(creature.exhaustion())
                        .map(CoreRules.Exhaustion::text)
                        .collect(joining("; ", "So far: ", "."))
                : rule.text();
        return label(creature, status) + ". "
                + (status.source() == Source.RUBBLE
                        ? rules.condition(Condition.RESTRAINED).text()
                        : text) + (rule.attacks() == null ? "" : " " + rule.attacks()) + end(status.until())
                + (status.repeatSave() == null
                        ? ""
                        : " A " + Words.save(status.repeatSave()) + " save as each of its turns ends may end it.");
    }

    private String end(@Nullable Expiry until) {
        if (until == null || until.equals(Expiry.ENCOUNTER_END)) {
            return until == null ? "" : " Ends with the encounter.";
        }
        Creature marker = until.turnOf() == null ? null : encounter.find(until.turnOf());
        return marker == null
                ? " Ends in round " + until.round() + "."
                : " Ends as %s's turn %s in round %d."
                        .formatted(marker.name(), until.atTurnEnd() ? "ends" : "starts", until.round());
    }

    private String air(Square square) {
        SmokeState smoke = encounter.smoke();
        String fumes = encounter.settings().on(Settings.Part.FUMES) ? ", fumes " + fumesTerms() : "";
        if (smoke.plume().contains(square)) {
            return "plume to the end of round " + (SmokeState.until(smoke.plumes(), square) - 1) + ": heavily obscured"
                    + fumes;
        }
        if (smoke.rooms().contains(square)) {
            return "smoke: lightly obscured" + (smoke.visibility() == null ? "" : " to " + smoke.visibility() + " ft")
                    + (smoke.trail().contains(square) ? "" : fumes);
        }
        int back = SmokeState.until(smoke.blown(), square);
        return back == 0 ? "" : "wind keeps smoke out until round " + back;
    }

    /** In broad daylight there is nothing to say. */
    private String light(Square square) {
        Lighting lighting = Lighting.of(rules, encounter);
        Lamp lamp = encounter.board().extras().lampAt(square);
        if (lamp != null && lighting.at(square) != Lighting.Level.DARK) {
            return "a light: " + Words.light(lamp.light());
        }
        return switch (lighting.at(square)) {
            case BRIGHT -> lighting.sources().isEmpty() ? "" : "bright light";
            case DIM -> "dim light";
            case DARK -> "darkness";
        };
    }

    private String view(Creature viewer, Square square) {
        return switch (Perception.view(rules, encounter, viewer, square)) {
            case CLEAR -> "";
            case DIM -> Names.isolated(viewer.name()) + " sees it dimly";
            case HAZY -> "the air is too thick for " + Names.isolated(viewer.name()) + " to see it";
            case DARK -> "too dark for " + Names.isolated(viewer.name());
            case BLOCKED -> "out of " + Names.isolated(viewer.name()) + "'s sight";
        };
    }

    /** Its height, and what the climb up to it costs from the lowest square beside it. */
    private String floor(Board board, Square square) {
        int feet = board.floor(square);
        int rise = Direction.ALL.stream()
                .filter(side -> board.walks(square.x(), square.y(), side))
                .mapToInt(side -> feet - board.floor(square.step(side)))
                .max()
                .orElse(0);
        int dc = board.relief().climbDcs().at(square);
        return Words.joinWithDots(List.of(
                feet == 0 ? "" : Math.abs(feet) + (feet > 0 ? " ft up" : " ft down"),
                rise <= rules.climbing().stepFeet()
                        ? ""
                        : "a climb of " + rise + " ft: "
                                + rise * rules.climbing().costTimes() + " ft more"
                                + (dc == 0 ? "" : ", DC " + dc + " Athletics")));
    }

    private String terrain(Terrain terrain) {
        String extra = rules.movement().hindranceFeet() + " ft more a square";
        return switch (terrain) {
            case CLEAR, ROAD, EARTH, DECK -> "";
            case GRASS, OIL -> StreetWords.fuel(rules, terrain);
            case BRUSH, TIMBER -> StreetWords.fuel(rules, terrain) + Words.DOT + "difficult terrain: " + extra;
            case ASH -> "burnt out, and can't catch again";
            case WATER -> "water: never burns, " + extra;
            case RUBBLE ->
                "rubble: impassable, DC " + rules.collapse().digDc() + " to dig"
                        + (encounter.building().stage() == Structure.Stage.COLLAPSED ? "; " + rubbleTerms() : "");
            case PIT -> "pit: " + rules.movement().pitClimbFeet() + " ft to climb out";
            case DIFFICULT -> "difficult terrain: " + extra;
            default -> Names.id(terrain) + ": difficult terrain";
        };
    }
}
