package flashover.audience;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.Perception;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.LogKind;
import flashover.encounter.Question;
import flashover.encounter.Settings;
import flashover.encounter.Source;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Terrain;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.TurnCommand;
import flashover.rules.Condition;
import flashover.rules.FireEvent;
import flashover.rules.Side;
import flashover.storage.Table;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Walks every object that can be reached from what the players' window is handed. */
class SecretsTest {
    /** A type goes on this list only if nothing in it is the GM's alone. */
    private static final Set<String> ALLOWED = Set.of(
            "PlayersView",
            "PlayersView$Place",
            "PlayersView$Card",
            "PlayersView$StoreySign",
            "LightMap",
            "Glow",
            "Story",
            "Story$Caption",
            "Story$Line",
            "PlayersView$Warning",
            "Story$Attack",
            "Story$Notice",
            "Story$WantedRoll",
            "SceneryAreas",
            "SceneryAreas$Flow",
            "SceneryAreas$Weather",
            "Token",
            "TokenPosition",
            "TokenFace",
            "Emblem",
            "Badge",
            "Area");

    /** All that the story may say besides names. None of it has room for a DC or a monster's hit points. */
    private static final String STORY = String.join(
            "|",
            "(Hit|Critical hit|Miss)( × \\d+)?|Unhurt|Burned|Choking|Crushed|Healed|Falls|Back up|Pinned|Swept away|Caught|Breaks free",
            "Buried|Under water|Catches them|Misses the grab",
            "Still (held|pinned)|Forces the door|The door holds|Fumble|Safe|Out|Dash|Loses concentration",
            "(Death save|Save) (made|failed)|Initiative|Attack|Death save|Concentration|[A-Za-z ]+ (save|check)|Roll \\d*d\\d+",
            "The roof groans|It is about to fall|The building collapses!|The fire engulfs the building!|A burning beam falls!",
            "Flashover!|About to flash over|Hot door|The fire leaps to another building!|(Moderate|Strong) wind to the [a-z-]+",
            "Something is coming|(this|next) round|in \\d+ rounds|\\d+ of \\d+ out|\\d+ saved");

    @Test
    void theWindowIsHandedNothingButASpectacleAndMaskedArt() throws ClassNotFoundException {
        List<Class<?>> handed = new ArrayList<>();
        Class<?> window = Class.forName(
                "flashover.ui.players.PlayersPane", false, getClass().getClassLoader());
        Stream.<Executable[]>of(window.getDeclaredConstructors(), window.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(it -> !it.isSynthetic())
                .forEach(it -> handed.addAll(List.of(it.getParameterTypes())));
        assertThat(handed)
                .extracting(Class::getSimpleName)
                .containsOnly(
                        "PlayersView", "MaskedArt", "Portraits", "Framing", "Square", "Consumer", "boolean", "int");
    }

    @Property(tries = 40, seed = "3")
    void itHoldsOnlyPlainShapesAndTheWordsAndPlacesThatThePlayersHaveMet(@ForAll long seed) {
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        gm.play(new TurnCommand.Configure(
                game.encounter().settings().withTime(TimeOfDay.values()[Math.floorMod(seed, 3)]), null));
        gm.play(new TurnCommand.Start());
        for (int i = 0; i < 30; i++) {
            gm.play(gm.command());
            check(game.encounter(), List.of());
            // The same game with every die typed, to see what the players are asked.
            Game typed = new Game(
                    Table.RULES,
                    game.encounter().with(game.encounter().settings().withDice(Settings.DiceMode.TYPED)));
            typed.play(gm.command(), Map.of());
            if (typed.question() != null) {
                check(typed.question().draft(), typed.question().asks());
            }
        }
    }

    private static void check(Encounter real, List<Question.Ask> asks) {
        PlayersView view = PlayersViewFilter.of(Table.RULES, real, asks);
        Area met = view.known()
                .plus(view.hazy())
                .plus(Perception.ofParty(Table.RULES, real).inLine())
                // A large creature is shown whole when part of it is in view.
                .plus(Area.union(
                        view.tokens(), token -> token.squares().overlaps(view.seen()) ? token.squares() : Area.NONE));
        checkLight(real, asks, view);
        Set<String> words = wordsMet(real, view, met);
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        Board chart = view.board();
        // The map's insides are the grid's own business, so it is judged by its words and by what it shows.
        walk(chart, visited, it -> {
            if (!it.getClass().getPackageName().equals("flashover.grid")) {
                allowed(
                        it,
                        chart.extras().art() == null
                                ? Set.of()
                                : Set.of(chart.extras().art().id()));
            }
        });
        assertThat(chart.stairs()).isEmpty();
        assertThat(chart.all(Ground.OUTDOORS).within(chart.where(Terrain.CLEAR::equals)))
                .containsAll(chart.all().minus(view.known()));
        assertThat(chart.barriers().keySet()).allMatch(edge -> edge.sides().overlaps(view.known()));
        assertThat(chart.barriers().values()).noneMatch(Barrier::secret);
        assertThat(chart.extras().exits().minus(view.known())).isEmpty();
        checkStory(real, view);
        walk(view, visited, it -> {
            allowed(it, words);
            if (it instanceof Area area) {
                assertThat(area.minus(met)).isEmpty();
            }
        });
    }

    /** It falls only on what they see, and is the same whatever an unseen foe carries. */
    private static void checkLight(Encounter real, List<Question.Ask> asks, PlayersView view) {
        LightMap light = view.scenery().light();
        int per = Glow.perSquare(real.board());
        assertThat(light.darkRooms().plus(light.grey()).plus(light.lamps()).minus(view.seen()))
                .isEmpty();
        assertThat(real.board()
                        .all()
                        .minus(view.seen())
                        .filter(square -> IntStream.range(0, per * per)
                                .anyMatch(i ->
                                        light.glow().at(square.x() * per + i % per, square.y() * per + i / per) != 0)))
                .isEmpty();
        Encounter lanterns = real.with(Lists.changed(
                real.creatures(),
                it -> it.side() != Side.PARTY && (it.has(Condition.HIDDEN) || it.has(Condition.INVISIBLE)),
                it -> it.plus(ActiveCondition.of(new Condition("lantern"), Source.GM))));
        assertThat(PlayersViewFilter.of(Table.RULES, lanterns, asks)).isEqualTo(view);
    }

    /** Captions and arrows point only at tokens that are drawn, or at the place where someone has just left the map. */
    private static void checkStory(Encounter real, PlayersView view) {
        List<TokenPosition> discs = view.tokens().stream().map(Token::disc).toList();
        Area exits = Area.union(
                real.escaped(),
                it -> it.squares(real.board())
                        .filter(at -> it.side() == Side.PARTY || view.seen().contains(at))
                        .grown());
        assertThat(Stream.concat(
                        view.story().captions().stream().map(Story.Caption::at),
                        view.story().attacks().stream().flatMap(it -> Stream.of(it.from(), it.to()))))
                .allMatch(at -> discs.contains(at) || exits.contains((int) at.x(), (int) at.y()));
        assertThat(view.story().rolls())
                .flatExtracting(Story.WantedRoll::rollers)
                .isSubsetOf(real.party().stream().map(Creature::name).toList());
    }

    private static void allowed(Object thing, Set<String> words) {
        if (thing instanceof String text) {
            assertThat(words.contains(text)
                            || text.matches("\\d+/\\d+( \\+\\d+)?|Smoke: you see \\d+ ft|\\d+ ft up")
                            || text.matches(STORY))
                    .as(text)
                    .isTrue();
        } else if (!(thing instanceof Number || thing instanceof Boolean || thing instanceof Enum)) {
            assertThat(thing.getClass().getName().replaceFirst("flashover\\.\\w+\\.", ""))
                    .isIn(ALLOWED);
        }
    }

    private static Set<String> wordsMet(Encounter real, PlayersView view, Area met) {
        Area seen = view.seen();
        Set<String> words = new HashSet<>(List.of(
                "",
                "Fire",
                "Healthy",
                "Bloodied",
                "Down",
                "Dead",
                "Dying",
                "Stable",
                "The building has collapsed",
                "The building is engulfed"));
        for (Creature creature : real.everyone()) {
            if (creature.side() == Side.PARTY) {
                words.add(creature.name());
                words.add(requireNonNullElse(creature.sheet().portrait(), ""));
            } else if (creature.squares(real.board()).overlaps(seen)
                    && !creature.has(Condition.HIDDEN)
                    && !creature.has(Condition.INVISIBLE)) {
                words.add(creature.name());
                words.add(requireNonNullElse(creature.sheet().portrait(), ""));
            }
        }
        Table.RULES.conditions().forEach(it -> words.add(it.name()));
        words.addAll(List.of("Pinned", "Saved"));
        // A token's label is taken from a name that the players have, and its number.
        for (String name : List.copyOf(words)) {
            Stream.concat(
                            view.tokens().stream().map(Token::face),
                            view.order().stream().flatMap(it -> Stream.ofNullable(it.face())))
                    .map(TokenFace::label)
                    .filter(it -> it.length() <= 5
                            && it.replaceFirst("\\d+$", "").chars().allMatch(letter -> name.indexOf(letter) >= 0))
                    .forEach(words::add);
        }
        real.hazards().stream()
                .filter(it -> it.covered().overlaps(met))
                .forEach(it -> words.addAll(List.of(
                        it.name(), Names.isolated(it.name()) + " surges!", Names.isolated(it.name()) + " is loose!")));
        real.hazards().stream()
                .filter(it -> it.stage() == Hazard.Stage.COMING && it.origin().overlaps(seen))
                .forEach(it -> words.add(Names.isolated(it.name()) + " is coming"));
        Table.RULES.conditions().stream()
                .filter(it -> !it.condition().equals(Condition.REMINDER))
                .forEach(it ->
                        words.addAll(List.of(it.name(), "No longer " + it.name().toLowerCase(Locale.ROOT))));
        real.log().stream()
                .filter(it -> it.what() == LogKind.CAST
                        && real.wholeParty().stream()
                                .anyMatch(caster -> caster.name().equals(it.who())))
                .forEach(it -> words.add(it.subject()));
        real.zones().stream().filter(it -> it.squares().overlaps(seen)).forEach(it -> words.add(it.name()));
        Stream.of(
                        Table.RULES.events().stream(),
                        Table.RULES.eventsOfTheFire(),
                        Table.RULES.fireEvents().stream().map(FireEvent::asWarning))
                .flatMap(table -> table)
                .filter(event -> real.log().stream().anyMatch(it -> event.name().equals(it.title())))
                .forEach(event -> words.addAll(Arrays.asList(event.name(), event.text())));
        return words;
    }

    private static void walk(Object thing, Set<Object> visited, Consumer<Object> check) {
        if (thing == null || !visited.add(thing)) {
            return;
        }
        Class<?> type = thing.getClass();
        boolean ours = type.getName().startsWith("flashover.") && !(thing instanceof Enum);
        List<Object> parts = new ArrayList<>();
        if (thing instanceof Object[] array) {
            parts.addAll(Arrays.asList(array));
        } else if (!ours && thing instanceof Collection<?> items) {
            parts.addAll(items);
        } else if (!ours && thing instanceof Map<?, ?> map) {
            parts.addAll(List.of(map.keySet(), map.values()));
        } else if (thing instanceof Area) {
            // It holds only its squares, as bits and perhaps as text.
            check.accept(thing);
        } else if (!type.isArray()) {
            check.accept(thing);
            for (Field field : ours ? type.getDeclaredFields() : new Field[0]) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    parts.add(read(field, thing));
                }
            }
        }
        parts.forEach(part -> walk(part, visited, check));
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException closed) {
            throw new LinkageError(field.toString(), closed);
        }
    }
}
