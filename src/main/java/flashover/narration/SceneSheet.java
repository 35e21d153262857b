package flashover.narration;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.building.FireDamage;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.rules.Ability;
import flashover.rules.Feature;
import flashover.rules.Monster;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.StatBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A scene's DCs, dice and stat blocks, for a GM who plays on paper. */
public record SceneSheet(Rules rules, Encounter encounter) {
    private static final int MOST_FIRES = 8;

    /** A paragraph after its bold {@code lead}. With no {@code text} it is a heading. */
    public record Line(String lead, String text) {
        public boolean heading() {
            return text.isEmpty();
        }
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        add(lines, "The scene.", requireNonNullElse(encounter.brief(), ""));
        if (encounter.fire().alight() || !encounter.flammable().isEmpty()) {
            fire(lines);
        }
        if (!encounter.building().jams().isEmpty()) {
            lines.add(new Line("Doors", ""));
            encounter
                    .building()
                    .jams()
                    .forEach(jam -> add(lines, jam.edge() + ".", Names.title(jam.how()) + ", DC " + jam.dc()));
        }
        encounter.hazards().forEach(hazard -> hazard(lines, hazard));
        if (!encounter.wholeParty().isEmpty()) {
            lines.add(new Line("The party", ""));
            encounter.wholeParty().forEach(it -> add(lines, Names.isolated(it.name()) + ".", figures(it.sheet())));
        }
        Map<Sheet, List<Creature>> kinds = new LinkedHashMap<>();
        for (Creature creature : encounter.creatures()) {
            if (creature.side() != Side.PARTY) {
                kinds.computeIfAbsent(
                                creature.sheet().withName(Names.unnumbered(creature.name())), kind -> new ArrayList<>())
                        .add(creature);
            }
        }
        kinds.forEach((sheet, creatures) -> statBlock(lines, sheet, creatures));
        return lines;
    }

    private void fire(List<Line> lines) {
        Explanations words = new Explanations(rules, encounter);
        lines.add(new Line("The fire", ""));
        add(lines, "Initiative.", String.valueOf(rules.fire().initiative()));
        add(
                lines,
                "Flames.",
                words.fireTerms() + " " + Names.id(rules.fire().damage()) + ", half on a success; "
                        + FireDamage.danger(rules, encounter).engulfed() + " once the building is engulfed");
        encounter.fire().fires().stream()
                .limit(MOST_FIRES)
                .forEach(fire -> add(
                        lines,
                        "Fire at " + fire.name() + ".",
                        "Gains " + Words.count(fire.rate(), "square") + " a round"));
        if (encounter.fire().fires().size() > MOST_FIRES) {
            add(lines, "And", Words.count(encounter.fire().fires().size() - MOST_FIRES, "more fire"));
        }
        add(lines, "Fumes.", words.fumesTerms());
        add(lines, "Collapse.", words.rubbleTerms());
        add(lines, "Clocks.", words.clocks());
    }

    private void hazard(List<Line> lines, Hazard hazard) {
        lines.add(new Line(Names.isolated(hazard.name()), ""));
        add(lines, "Initiative.", Words.signed(hazard.traits().initiativeBonus()));
        add(
                lines,
                "Speed.",
                hazard.traits().speed() + " ft"
                        + (hazard.rises() ? ", rising " + hazard.traits().risePerTurn() + " ft a turn" : "")
                        + ", surge " + hazard.traits().surge() + "+");
        add(lines, "Height.", HazardWords.height(hazard.traits().height()));
        add(lines, "Effect.", HazardWords.terms(rules, hazard.traits()));
        add(lines, "Now.", HazardWords.status(encounter, hazard));
    }

    private static void statBlock(List<Line> lines, Sheet sheet, List<Creature> creatures) {
        StatBlockWords words = new StatBlockWords(sheet);
        StatBlock block = sheet.statBlock();
        lines.add(new Line(
                Names.isolated(creatures.size() == 1 ? creatures.get(0).name() : sheet.name())
                        + (creatures.size() > 1 ? " × " + creatures.size() : ""),
                ""));
        add(
                lines,
                words.kind() + ".",
                "At " + creatures.stream().map(it -> it.at().toString()).collect(joining(", ")));
        add(lines, "", figures(sheet));
        add(
                lines,
                "",
                Arrays.stream(Ability.values())
                        .map(it -> Names.title(it) + "\u00a0" + sheet.score(it) + "\u00a0("
                                + Words.signed(sheet.modifier(it)) + ")")
                        .collect(joining(", ")));
        words.lines().forEach((heading, text) -> add(lines, heading + ".", text));
        add(lines, "Notes.", requireNonNullElse(sheet.notes(), ""));
        if (block != null) {
            add(lines, "Challenge.", Monster.rating(block.challenge()) + " (" + block.xp() + " XP)");
            add(lines, "Legendary actions a round.", Objects.toString(block.legendaryUses(), ""));
            block.features().stream()
                    .sorted(comparing(Feature::section))
                    .forEach(it -> add(
                            lines,
                            requireNonNullElse(it.label(), it.name())
                                    + (it.section() == Feature.Section.TRAIT
                                            ? ""
                                            : " (" + Names.id(it.section()).replace('-', ' ') + ")")
                                    + ".",
                            it.text()));
        }
    }

    private static String figures(Sheet sheet) {
        return Words.joinWithDots(List.of(
                sheet.ac() == null ? "" : "AC " + sheet.ac(),
                sheet.hp() == null ? "" : sheet.hp() + " hit points",
                "speed " + sheet.speed() + " ft",
                "saves "
                        + Arrays.stream(Ability.values())
                                .map(it -> Names.title(it) + "\u00a0" + Words.signed(sheet.saveBonus(it)))
                                .collect(joining(", "))));
    }

    private static void add(List<Line> lines, String lead, String text) {
        if (!text.isBlank()) {
            lines.add(new Line(lead, text));
        }
    }
}
