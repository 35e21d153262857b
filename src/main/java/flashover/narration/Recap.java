package flashover.narration;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Rescue;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.OutCount;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.grid.Terrain;
import flashover.rules.Side;
import flashover.rules.StatBlock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How an encounter came out: who got out, who fell, who was saved, what burned, and the XP. */
public record Recap(Encounter encounter) {
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*_\\[\\]<>&#|~$@!]|^[-+=]|(?<=^\\d{1,9})[.)]|:(?=\\S)|(?<=www)\\.");

    public record Section(String heading, String headline, List<String> lines) {}

    /** Only those that have something to say. */
    public List<Section> sections() {
        return Lists.minus(
                List.of(gotOut(), whoFell(), saved(), burned(), experience()),
                it -> it.lines().isEmpty());
    }

    /** The recap, and then the whole log. */
    public String markdown() {
        StringBuilder text = new StringBuilder("# " + escaped(encounter.name()) + "\n");
        for (Section section : sections()) {
            text.append("\n## " + section.heading() + "\n\n**" + section.headline() + "**\n\n");
            section.lines().forEach(line -> text.append("- " + escaped(line) + "\n"));
        }
        text.append("\n## Log\n");
        for (String line : LogLine.transcript(encounter.log(), -1)) {
            text.append(line.startsWith(" ") ? "- " + escaped(line) + "\n" : "\n### " + line + "\n\n");
        }
        return text.toString();
    }

    private static String escaped(String text) {
        return MARKUP.matcher(text.strip().replaceAll("\\R", " ")).replaceAll("\\\\$0");
    }

    private Section gotOut() {
        List<String> lines = new ArrayList<>();
        OutCount count = OutCount.of(encounter);
        if (!encounter.escaped().isEmpty()
                || (OutCount.applies(encounter) && !encounter.hazards().isEmpty())) {
            List<Creature> friends = Lists.minus(encounter.escaped(), it -> it.side() == Side.ENEMY);
            list(lines, "Out", names(friends.stream().filter(it -> !it.downOrDead())));
            list(lines, "Carried out", names(friends.stream().filter(Creature::downOrDead)));
            list(lines, "Left behind", names(encounter.party().stream().filter(Creature::downOrDead)));
            list(lines, "Still on the map", names(encounter.party().stream().filter(it -> !it.downOrDead())));
            list(
                    lines,
                    "Foes who got away",
                    names(encounter.escaped().stream().filter(it -> it.side() == Side.ENEMY && !it.downOrDead())));
        }
        return new Section(
                "Who got out", count.all() == 0 ? encounter.escaped().size() + " out" : count.toString(), lines);
    }

    private Section whoFell() {
        List<Creature> fallen = Lists.minus(encounter.everyone(), it -> !it.downOrDead());
        List<String> lines = new ArrayList<>();
        list(lines, "Dead", names(fallen.stream().filter(it -> it.side() != Side.ENEMY && it.dead())));
        list(lines, "At 0 hit points", names(fallen.stream().filter(it -> it.side() != Side.ENEMY && !it.dead())));
        list(lines, "Foes defeated", names(defeated().stream()));
        List<String> removed = removedDead();
        list(lines, "Died, and taken off the map", removed);
        if (lines.isEmpty() && !encounter.everyone().isEmpty()) {
            return new Section("Who fell", "Nobody", List.of("Everyone is still standing."));
        }
        int people = fallen.stream().mapToInt(Recap::people).sum();
        return new Section("Who fell", (people + removed.size()) + " fell", lines);
    }

    private Section saved() {
        List<Creature> bystanders = Lists.minus(encounter.everyone(), it -> it.side() != Side.BYSTANDER);
        List<String> lines = new ArrayList<>();
        list(
                lines,
                encounter.escaped().isEmpty() ? "Safe outdoors" : "Safe",
                names(bystanders.stream().filter(it -> Rescue.saved(encounter, it))));
        list(
                lines,
                "Still inside",
                names(bystanders.stream().filter(it -> !it.dead() && !Rescue.saved(encounter, it))));
        list(
                lines,
                "Lost",
                Lists.concat(
                        names(bystanders.stream().filter(Creature::dead)),
                        bystanders.stream()
                                .filter(it -> !it.dead() && it.heads() < people(it))
                                .map(it -> (people(it) - it.heads()) + " of " + Names.isolated(it.name()))
                                .toList()));
        return new Section("Who was saved", Rescue.tally(encounter).toString(), lines);
    }

    private Section burned() {
        FireState fire = encounter.fire();
        Area burned =
                fire.burning().plus(fire.scorched()).plus(encounter.board().where(Terrain.ASH::equals));
        List<String> lines = new ArrayList<>();
        if (!burned.isEmpty()) {
            List<Structure> structures = encounter.structures();
            for (Structure structure : structures) {
                String name = structures.size() == 1 && structure.name() == null
                        ? "The building"
                        : Names.isolated(structure.title());
                if (structure.engulfed()) {
                    lines.add(name + (structure.collapsed() ? " collapsed." : " was engulfed."));
                } else if (structures.size() > 1 && structure.squares().overlaps(burned)) {
                    lines.add(name
                            + (fire.burnsIn(structure.squares()) ? " is still burning." : " caught, and was saved."));
                }
            }
            long untouched = structures.stream()
                    .filter(it -> !it.engulfed() && !it.squares().overlaps(burned))
                    .count();
            if (structures.size() > 1 && untouched > 0) {
                lines.add(Words.count((int) untouched, "building") + " never caught.");
            }
            lines.add(
                    fire.alight()
                            ? Words.count(fire.burning().size(), "square") + " still burning."
                            : "The fire is out.");
            encounter
                    .board()
                    .rooms()
                    .holding(burned)
                    .forEach(room -> lines.add(Names.isolated(room.name()) + ": "
                            + room.area().within(burned).size() + " of "
                            + Words.count(room.area().size(), "square")));
        }
        return new Section("What burned", Words.count(burned.size(), "square"), lines);
    }

    private Section experience() {
        List<String> lines = new ArrayList<>();
        List<String> unrated = new ArrayList<>();
        long total = 0;
        for (Creature foe : defeated()) {
            StatBlock block = foe.sheet().statBlock();
            if (block == null) {
                unrated.add(Names.isolated(foe.name()));
            } else {
                total += (long) block.xp() * people(foe);
            }
        }
        int party = encounter.wholeParty().size();
        if (defeated().size() > unrated.size()) {
            lines.add(
                    party == 0
                            ? "For the party to share."
                            : xp(total / party) + " each, for a party of " + party + ".");
        }
        list(lines, "Not counted, with no stat block", unrated);
        list(lines, "Not counted, as no longer on the map", removedDead());
        return new Section("Experience", xp(total), lines);
    }

    private List<Creature> defeated() {
        return Lists.minus(encounter.everyone(), it -> it.side() != Side.ENEMY || !it.downOrDead());
    }

    /** Only the log remembers these, and only by name. */
    private List<String> removedDead() {
        Set<String> dead = new LinkedHashSet<>();
        List<String> removed = new ArrayList<>();
        for (LogEntry entry : encounter.log()) {
            String who = requireNonNullElse(entry.who(), "");
            if (entry.what() == LogKind.DIED) {
                dead.add(who);
            } else if (entry.what() == LogKind.HEALED) {
                dead.remove(who);
            } else if (entry.what() == LogKind.LEFT && dead.remove(who)) {
                removed.add(Names.isolated(who));
            }
        }
        return removed;
    }

    private static int people(Creature creature) {
        return requireNonNullElse(creature.sheet().crowd(), 1);
    }

    private static String xp(long points) {
        return String.format(Locale.ENGLISH, "%,d XP", points);
    }

    private static List<String> names(Stream<Creature> creatures) {
        return creatures
                .map(it -> Names.isolated(it.name())
                        + (it.crowd() ? " (" + (it.dead() ? people(it) : it.heads()) + ")" : ""))
                .toList();
    }

    private static void list(List<String> lines, String lead, List<String> names) {
        if (!names.isEmpty()) {
            lines.add(lead + ": " + String.join(", ", names));
        }
    }
}
