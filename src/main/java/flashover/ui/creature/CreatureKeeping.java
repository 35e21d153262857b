package flashover.ui.creature;

import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.narration.Words;
import flashover.play.RosterCommand;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.storage.KeptParty;
import flashover.storage.OwnMonsters;
import flashover.storage.Parties;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What becomes of reviewed creatures: monsters go to My monsters, characters to the kept party, and either may go on the map. */
final class CreatureKeeping {
    private final Session session;
    private final OwnMonsters.@Nullable Kept edited;
    private final Map<String, OwnMonsters.Kept> mine = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> party = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** {@code edited} is the monster that the review was opened to change. Throws BadFile. */
    private String partyName = "the kept party";

    CreatureKeeping(Session session, OwnMonsters.@Nullable Kept edited) {
        this.session = session;
        this.edited = edited;
        session.ownMonsters().read().monsters().forEach(it -> mine.put(it.name(), it));
        session.withParty(kept -> {
            kept.read().forEach(it -> party.add(it.name()));
            Parties parties = session.home().parties();
            if (parties.ids().size() > 1) {
                partyName = Names.isolated(parties.name(parties.idInUse()));
            }
        });
    }

    boolean edits() {
        return edited != null;
    }

    /** Those that differ from a monster of the GM's with the same name. */
    List<ReviewedCreature> clashing(List<ReviewedCreature> monsters) {
        return Lists.minus(monsters, it -> !mine.containsKey(it.name()) || keptAlready(it));
    }

    private boolean keptAlready(ReviewedCreature monster) {
        OwnMonsters.Kept same = mine.get(monster.name());
        return same != null && OwnMonsters.same(same.entry(), monster.entry());
    }

    /** What keeping it will do. */
    String fate(ReviewedCreature creature) {
        String name = Names.isolated(creature.name());
        if (!creature.ticked().get()) {
            return name + " is left out.";
        }
        if (creature.character()) {
            return name
                    + (party.contains(creature.name())
                            ? " is updated in " + partyName + ". Your notes stay."
                            : " joins " + partyName + ".");
        }
        if (keptAlready(creature)) {
            return name + " is in My monsters already.";
        }
        if (replaced(creature) != null) {
            return "The earlier version goes to Removed, in the bestiary.";
        }
        return name + " goes to My monsters" + (mine.containsKey(creature.name()) ? ", beside your other one." : ".");
    }

    private OwnMonsters.@Nullable Kept replaced(ReviewedCreature monster) {
        return edited != null ? edited : monster.replaces().get() ? mine.get(monster.name()) : null;
    }

    /** Returns the characters as they are now kept. Throws BadFile, and IllegalArgumentException if two characters have one name. */
    List<Sheet> keep(List<ReviewedCreature> creatures) {
        List<ReviewedCreature> monsters = Lists.minus(creatures, ReviewedCreature::character);
        List<ReviewedCreature> characters = Lists.minus(creatures, it -> !it.character());
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (ReviewedCreature character : characters) {
            if (!names.add(character.name())) {
                throw new IllegalArgumentException(
                        "two characters are called " + Names.isolated(character.name()) + ". Rename one, or untick it");
            }
        }
        session.ownMonsters()
                .keep(monsters.stream()
                        .map(it -> new OwnMonsters.Addition(it.entry(), replaced(it)))
                        .toList());
        KeptParty kept = session.home().party();
        List<Sheet> sheets = new ArrayList<>();
        for (ReviewedCreature character : characters) {
            Sheet sheet = updated(kept.find(character.name()), character.sheet(session.rules()));
            kept.keep(sheet);
            sheets.add(sheet);
        }
        session.notices()
                .say(Stream.of(told(monsters, "monster", "My monsters"), told(characters, "character", "the party"))
                        .filter(it -> !it.isEmpty())
                        .collect(joining(" ")));
        return sheets;
    }

    private static String told(List<ReviewedCreature> kept, String kind, String where) {
        return kept.isEmpty()
                ? ""
                : (kept.size() == 1
                                ? Names.isolated(kept.get(0).name()) + " is"
                                : Words.count(kept.size(), kind) + " are")
                        + " kept in " + where + ".";
    }

    /** The GM's notes and portrait stay, and so does any number that the file did not give. */
    private static Sheet updated(@Nullable Sheet before, Sheet now) {
        return before == null
                ? now
                : now.with(it -> it.notes(before.notes() == null ? now.notes() : before.notes())
                        .hp(now.hp() == null ? before.hp() : now.hp())
                        .ac(now.ac() == null ? before.ac() : now.ac())
                        .portrait(now.portrait() == null ? before.portrait() : now.portrait())
                        .characterClass(now.characterClass() == null ? before.characterClass() : now.characterClass())
                        .level(now.level() == null ? before.level() : now.level()));
    }

    /** One after another, since each may have to wait for its initiative. A character who is on the map already is updated there. */
    void place(List<Sheet> characters, @Nullable Sheet monster, @Nullable Integer number) {
        if (!characters.isEmpty()) {
            Sheet sheet = characters.get(0);
            Creature present = session.encounter().find(sheet.name());
            session.play(
                    present != null && present.side() == Side.PARTY
                            ? new RosterCommand.Edit(present.name(), updated(present.sheet(), sheet), null)
                            : new RosterCommand.Add(sheet, null, null, null, null, false),
                    Map.of(),
                    () -> place(characters.subList(1, characters.size()), monster, number));
        } else if (monster != null) {
            CreatureForm.place(
                    session,
                    monster,
                    number,
                    null,
                    square -> session.play(new RosterCommand.Add(monster, square, null, null, number, true)));
        }
    }
}
