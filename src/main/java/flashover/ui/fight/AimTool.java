package flashover.ui.fight;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.AreaOfEffect;
import flashover.effect.AttackCircumstances;
import flashover.effect.AttackOptions;
import flashover.effect.CreatureSight;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.narration.AttackWords;
import flashover.narration.FeatureWords;
import flashover.narration.Words;
import flashover.play.FeatureUse;
import flashover.play.FightCommand;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.Feature;
import flashover.ui.kit.Icon;
import flashover.ui.kit.KeyNames;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.map.TargetCard;
import flashover.ui.map.TokenPainter;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Aims one feature of a creature's stat block: at a creature, at several one after another, or at a square. */
final class AimTool implements Tool {
    /** Past this the tint would only cover the map. */
    private static final int FURTHEST_TINTED = 60;

    private static final int MOST_NAMED = 8;

    private final Session session;
    private final Encounter encounter;
    private final Creature user;
    private final Feature feature;
    private final Consumer<FightCommand.Use> aimed;
    private final Area range;
    private final List<Creature> chosen = new ArrayList<>();
    private AttackOptions options = AttackOptions.USUAL;

    AimTool(Session session, Creature user, Feature feature, Consumer<FightCommand.Use> aimed) {
        this.session = session;
        this.user = user;
        this.feature = feature;
        this.aimed = aimed;
        encounter = session.encounter();
        int feet = feature.multiattack().isEmpty()
                ? range(feature)
                : feature.multiattack().stream()
                        .flatMap(way -> FeatureUse.parts(user, way).stream())
                        .filter(it -> it.attack() != null)
                        .mapToInt(AimTool::range)
                        .max()
                        .orElse(0);
        range = feet == 0 || feet > FURTHEST_TINTED
                ? Area.NONE
                : AreaOfEffect.around(session.rules(), encounter, user, feet)
                        .volume()
                        .squares();
    }

    private static int range(Feature feature) {
        AttackEffect attack = feature.attack();
        return attack == null
                ? requireNonNullElse(feature.range(), 0)
                : Math.max(requireNonNullElse(attack.reach(), 0), requireNonNullElse(attack.range(), 0));
    }

    /** Whether the encounter has moved on since it was taken up. */
    @SuppressWarnings(
            "ReferenceEquality") // Comparing two whole encounters would be slow, and any step makes a new one.
    boolean outdated() {
        return encounter != session.encounter();
    }

    boolean aims(Creature creature, Feature other) {
        return creature.id() == user.id() && other.equals(feature);
    }

    boolean rollsToHit() {
        return feature.attack() != null || !feature.multiattack().isEmpty();
    }

    AttackOptions attackOptions() {
        return options;
    }

    void change(UnaryOperator<AttackOptions> change) {
        options = change.apply(options);
    }

    /** On the nearest foe, and on one who is standing if there is any. */
    Square start() {
        return encounter.creatures().stream()
                .filter(it -> !it.dead() && it.side().opposes(user.side()))
                .min(comparing(Creature::downOrDead)
                        .thenComparing(this::feetTo)
                        .thenComparing(it -> it.at().distanceTo(user.at())))
                .orElse(user)
                .at();
    }

    boolean onTarget(MapPoint spot) {
        Creature target = target(spot);
        return target != null && target.side().opposes(user.side());
    }

    @Override
    public String name() {
        return feature.name();
    }

    @Override
    public Icon icon() {
        return Icon.HIT;
    }

    @Override
    public String hint(MapPoint spot) {
        Creature target = target(spot);
        if (feature.area() != null) {
            return Words.joinWithDots(List.of(
                    Names.isolated(name()) + " " + catches(caught(area(spot))),
                    "click or Enter uses it",
                    "Esc cancels"));
        }
        return Words.joinWithDots(List.of(
                target == null ? Names.isolated(name()) + ": click a target" : "Click or Enter: " + title(target),
                target != null && parts(target).size() > chosen.size() + 1
                        ? KeyNames.inText("Shift+click gives it just one")
                        : "",
                rollsToHit() ? KeyNames.inText("Shift+J overrules · Shift+U cover") : "",
                "Esc cancels"));
    }

    @Override
    public void under(Pen pen) {
        pen.tint(range, Palette.faded(Palette.ACCENT, 0.16));
        pen.outline(range, Palette.ACCENT, 1);
    }

    @Override
    public void over(Pen pen) {
        for (Creature target : Set.copyOf(chosen)) {
            pen.outline(target.squares(pen.board()), Palette.DANGER, 2);
            pen.pill(
                    "× " + Collections.frequency(chosen, target),
                    pen.view().x(target.at().x() + target.span()),
                    pen.view().y(target.at().y() + target.span()),
                    pen.textSize() * 0.85,
                    Palette.DANGER);
        }
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        Creature target = target(spot);
        if (feature.area() != null) {
            previewArea(pen, spot);
        } else if (target == null) {
            pen.border(Area.of(spot.square()), Palette.faded(Palette.TEXT, 0.5), 1);
        } else {
            pen.outline(target.squares(pen.board()), Palette.DANGER, 3);
            if (target.id() != user.id()) {
                pen.arrow(user, target, Palette.DANGER);
            }
            card(target).draw(pen, target.at(), target.span(), user.at());
        }
    }

    @Override
    public boolean click(MapPoint spot) {
        Creature target = target(spot);
        FightCommand.Use use =
                FightCommand.Use.of(user, feature).withRoll(options.roll()).withCover(options.cover());
        if (feature.area() != null && !area(spot).volume().squares().isEmpty()) {
            aimed.accept(use.withAt(aim(spot)));
        } else if (feature.area() == null && target != null) {
            aimed.accept(use.withTargets(
                    Lists.plus(chosen, target).stream().map(Creature::name).toList()));
        } else {
            session.notices()
                    .say(
                            feature.area() == null
                                    ? "Click a creature, or press Esc."
                                    : "It would cover no squares there.");
        }
        return false;
    }

    @Override
    public void shiftClick(MapPoint spot) {
        Creature target = target(spot);
        if (feature.area() == null
                && target != null
                && chosen.size() + 1 < parts(target).size()) {
            chosen.add(target);
        } else {
            click(spot);
        }
    }

    private void previewArea(Pen pen, MapPoint spot) {
        AreaOfEffect area = area(spot);
        Area squares = area.volume().squares();
        List<Creature> caught = caught(area);
        pen.template(squares, session.encounter().occupied(), Palette.DANGER);
        caught.forEach(it -> pen.outline(
                it.squares(pen.board()), it.side().opposes(user.side()) ? Palette.TEXT : Palette.WARNING, 2));
        long friends =
                caught.stream().filter(it -> !it.side().opposes(user.side())).count();
        IntSummaryStatistics rows =
                squares.squares().stream().mapToInt(Square::y).summaryStatistics();
        if (!squares.isEmpty()) {
            int height = rows.getMax() - rows.getMin() + 1;
            new TargetCard(
                            name(),
                            catches(caught),
                            friends == 0 ? "" : friends + " of its own side",
                            friends == 0 ? Palette.WALL : Palette.WARNING)
                    .draw(pen, new Square(spot.square().x() - height / 2, rows.getMin()), height, user.at());
        }
    }

    private TargetCard card(Creature target) {
        Feature next = next(target);
        AttackEffect attack = next.attack();
        if (attack != null) {
            return TargetCard.of(
                    title(target),
                    new AttackWords(session.rules(), encounter)
                            .of(
                                    AttackCircumstances.of(
                                            session.rules(), encounter, user, target, attack, next.name()),
                                    options));
        }
        String unseen = new CreatureSight(session.rules(), encounter).obstacle(user, target);
        return new TargetCard(
                title(target),
                feetTo(target) + " ft"
                        + (feetTo(target) > requireNonNullElse(next.range(), Integer.MAX_VALUE)
                                ? " · out of range"
                                : ""),
                unseen == null ? "" : "can't see it, " + unseen,
                Palette.WALL);
    }

    /** What a click would give this target: all that is left. */
    private String title(Creature target) {
        List<Feature> parts = parts(target);
        return (feature.multiattack().isEmpty()
                        ? Names.isolated(name())
                        : FeatureWords.attacks(parts.stream()
                                .skip(chosen.size())
                                .map(Feature::name)
                                .toList()))
                + " at " + Names.isolated(target.name());
    }

    /** The first attack among those that are left, since a multiattack may begin with something else. */
    private Feature next(Creature target) {
        return parts(target).stream()
                .skip(chosen.size())
                .min(comparing(it -> it.attack() == null))
                .orElse(feature);
    }

    /** One for each target that it can have. */
    private List<Feature> parts(Creature target) {
        if (feature.multiattack().isEmpty()) {
            return Collections.nCopies(requireNonNullElse(feature.targets(), 1), feature);
        }
        int way = FeatureUse.usualMultiattack(
                session.rules(), encounter, user, feature, chosen.isEmpty() ? target : chosen.get(0));
        return Lists.minus(FeatureUse.parts(user, feature.multiattack().get(way)), it -> it.area() != null);
    }

    /** The token under the pointer, or else whoever is in that square. */
    private @Nullable Creature target(MapPoint spot) {
        return Stream.concat(
                        Stream.ofNullable(TokenPainter.at(encounter, spot)),
                        encounter.livingIn(Area.of(spot.square())).stream())
                .filter(it -> !it.dead() && (it.id() != user.id() || !rollsToHit()))
                .findFirst()
                .orElse(null);
    }

    private Square aim(MapPoint spot) {
        AreaShape.Kind kind = requireNonNull(feature.area()).shape();
        return kind == AreaShape.Kind.SPHERE || kind == AreaShape.Kind.CYLINDER ? spot.corner() : spot.square();
    }

    private AreaOfEffect area(MapPoint spot) {
        return AreaOfEffect.aimed(session.rules(), encounter, requireNonNull(feature.area()), user, aim(spot));
    }

    private List<Creature> caught(AreaOfEffect area) {
        return feature.foesOnly() ? area.foesOf(user) : area.caught();
    }

    private static String catches(List<Creature> caught) {
        return "catches "
                + (caught.isEmpty()
                        ? "nobody"
                        : caught.size() > MOST_NAMED
                                ? caught.size() + " creatures"
                                : caught.stream()
                                        .map(Creature::name)
                                        .map(Names::isolated)
                                        .collect(joining(", ")));
    }

    private int feetTo(Creature other) {
        return user.feetTo(session.rules(), encounter.board(), other);
    }
}
