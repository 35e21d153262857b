package flashover.ui.spell;

import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.effect.AttackCircumstances;
import flashover.effect.AttackOptions;
import flashover.effect.ZoneMovement;
import flashover.encounter.Creature;
import flashover.encounter.KnownMap;
import flashover.grid.Area;
import flashover.grid.Edge;
import flashover.narration.AttackWords;
import flashover.narration.Words;
import flashover.play.AimedSpell;
import flashover.play.SpellCommand;
import flashover.rules.AttackEffect;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.MapEffect;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** What a spell would do where it is aimed, on the map and in words. The command may throw IllegalArgumentException, whose message is then the words. */
record SpellPreview(Session session, Supplier<SpellCommand.Cast> command) {
    private static final int MOST_NAMED = 8;

    void draw(Pen pen) {
        AimedSpell aimed;
        try {
            aimed = aimed();
        } catch (IllegalArgumentException unaimed) {
            return;
        }
        Color colour = aimed.spell()
                        .everyEffect()
                        .anyMatch(it -> it instanceof CreatureEffect.Damaging
                                || it instanceof AttackEffect
                                || it instanceof MapEffect.Ignite)
                ? Palette.DANGER
                : Palette.WATER;
        Area squares = aimed.area().volume().squares();
        for (Effect effect : aimed.effects()) {
            if (effect instanceof MapEffect.LastingArea zone && aimed.layout() != null) {
                drawReach(pen, zone, squares, aimed.layout().edges());
            }
        }
        pen.template(squares, Area.union(aimed.area().caught(), it -> it.squares(pen.board())), colour);
        Stream.ofNullable(aimed.layout())
                .flatMap(it -> it.edges().stream())
                .forEach(sides ->
                        sides.squares().forEach(it -> pen.bar(Edge.of(it, sides.side()), 0, 1, 6, 0, Palette.TEXT)));
        Creature caster = aimed.caster();
        for (Creature caught : aimed.area().caught()) {
            pen.outline(
                    caught.squares(pen.board()),
                    caster != null && !caught.side().opposes(caster.side()) ? Palette.WARNING : Palette.TEXT,
                    3);
        }
    }

    /** The squares beside an area that it also harms, such as a wall of fire's hot side. */
    static void drawReach(Pen pen, MapEffect.LastingArea zone, Area squares, List<KnownMap.Sides> edges) {
        if (zone.reach() != null) {
            Area near = ZoneMovement.near(pen.board(), squares, edges, zone.reach());
            pen.tint(near.minus(squares), Palette.faded(Palette.FIRE, 0.22));
            pen.outline(near, Palette.FIRE, 1);
        }
    }

    /** {@code next} says what a click does. */
    String words(String next) {
        try {
            AimedSpell aimed = aimed();
            String caught = aimed.area().caught().stream()
                    .distinct()
                    .limit(MOST_NAMED)
                    .map(Creature::name)
                    .map(Names::isolated)
                    .collect(joining(", "));
            String name = Names.isolated(aimed.spell().name());
            return Words.joinWithDots(List.of(
                    aimed.layout() == null
                            ? name + (caught.isEmpty() ? "" : " on " + caught)
                            : name + ": "
                                    + Words.count(
                                            aimed.area().volume().squares().size(), "square"),
                    aimed.layout() == null || caught.isEmpty() ? "" : "catches " + caught,
                    attack(aimed),
                    aimed.outOfRange() ? "out of range" : "",
                    next));
        } catch (IllegalArgumentException wrong) {
            return Words.sentence(wrong);
        }
    }

    /** Returns whether it was played. */
    boolean cast() {
        try {
            return session.play(command.get());
        } catch (IllegalArgumentException wrong) {
            session.notices().warn(Words.sentence(wrong));
            return false;
        }
    }

    private String attack(AimedSpell aimed) {
        List<Creature> caught = aimed.area().caught();
        if (aimed.caster() == null
                || caught.isEmpty()
                || aimed.effects().isEmpty()
                || !(aimed.effects().get(0) instanceof AttackEffect attack)) {
            return "";
        }
        return new AttackWords(session.rules(), session.encounter())
                .of(
                        AttackCircumstances.of(
                                session.rules(),
                                session.encounter(),
                                aimed.caster(),
                                caught.get(caught.size() - 1),
                                attack,
                                aimed.spell().name()),
                        AttackOptions.USUAL)
                .toString();
    }

    private AimedSpell aimed() {
        return AimedSpell.of(session.rules(), session.encounter(), command.get());
    }
}
