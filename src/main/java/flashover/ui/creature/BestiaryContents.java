package flashover.ui.creature;

import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.narration.StatBlockWords;
import flashover.rules.Bestiary;
import flashover.rules.Feature;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.Sheet;
import flashover.statblock.StatBlockParser;
import flashover.storage.OwnMonsters;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The monsters that the bestiary lists: the GM's own, and those of the rules in force. */
final class BestiaryContents {
    enum Shown {
        ALL,
        MY_MONSTERS,
        REMOVED
    }

    private final IdentityHashMap<Monster, OwnMonsters.Kept> own = new IdentityHashMap<>();
    private final List<Monster> mine;
    private final List<Monster> removed;
    private final List<Monster> all;

    BestiaryContents(Session session) {
        List<OwnMonsters.Contents> read =
                new ArrayList<>(List.of(new OwnMonsters.Contents(List.of(), List.of(), List.of())));
        session.notices().attempt(() -> read.set(0, session.ownMonsters().read()));
        OwnMonsters.Contents contents = read.get(0);
        contents.problems().stream().limit(1).forEach(session.notices()::alertAlso);
        Bestiary bestiary = session.rules().bestiary();
        mine = contents.monsters().stream().map(it -> monster(it, bestiary)).toList();
        removed = contents.removed().stream().map(it -> monster(it, bestiary)).toList();
        // The rules hold a copy of each one that a house rule names.
        Set<String> ids = mine.stream().map(Monster::id).collect(Collectors.toSet());
        all = Lists.concat(mine, Lists.minus(bestiary.monsters(), it -> ids.contains(it.id())));
    }

    List<Monster> monsters(Shown shown) {
        return switch (shown) {
            case ALL -> all;
            case MY_MONSTERS -> mine;
            case REMOVED -> removed;
        };
    }

    /** Null unless it is one of the GM's. */
    OwnMonsters.@Nullable Kept own(@Nullable Monster monster) {
        return own.get(monster);
    }

    private Monster monster(OwnMonsters.Kept kept, Bestiary bestiary) {
        MonsterEntry entry = kept.entry();
        Sheet sheet = entry.sheet();
        Monster monster = new Monster(
                new Monster.Heading(entry.id(), null, sheet.name(), entry.challenge(), sheet.type(), sheet.size()),
                () -> words(entry),
                () -> entry,
                it -> StatBlockParser.parse(it, bestiary.rewordings()));
        own.put(monster, kept);
        return monster;
    }

    private static String words(MonsterEntry entry) {
        return Stream.of(
                        Stream.of(
                                entry.id(), entry.sheet().name(), entry.sheet().type()),
                        entry.lines().values().stream(),
                        new StatBlockWords(entry.sheet()).lines().values().stream(),
                        Arrays.stream(Feature.Section.values())
                                .flatMap(it -> entry.in(it).stream())
                                .map(it -> it.name() + " " + it.text()))
                .flatMap(it -> it)
                .collect(joining("\n"));
    }
}
