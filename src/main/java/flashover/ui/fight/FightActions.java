package flashover.ui.fight;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.common.Names;
import flashover.effect.AttackOptions;
import flashover.effect.AttackRoll;
import flashover.encounter.Creature;
import flashover.play.FeatureUse;
import flashover.play.FightCommand;
import flashover.rules.Feature;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Using a creature's stat block from the window, and the keys that go with it. */
public final class FightActions {
    private final Session session;
    private final MapView map;
    private final Rulings rulings;
    private final List<Runnable> aimListeners = new ArrayList<>();

    public FightActions(Session session, MapView map) {
        this.session = session;
        this.map = map;
        rulings = new Rulings(session);
        session.watch(() -> {
            AimTool aim = aim();
            if (aim != null && aim.outdated()) {
                map.take(Icon.POINTER);
            }
        });
        map.tool().subscribe((was, now) -> {
            if (was instanceof AimTool || now instanceof AimTool) {
                aimListeners.forEach(Runnable::run);
            }
            if (was instanceof AimTool && !(now instanceof AimTool)) {
                map.followFocus();
            }
        });
    }

    public Rulings rulings() {
        return rulings;
    }

    public List<Action> all() {
        return List.of(
                Action.of("Legendary action or reaction…", () -> OutOfTurnList.open(session, this))
                        .on("Shift+L")
                        .when(() -> !OutOfTurnList.creatures(session).isEmpty()),
                overruling(),
                covering(),
                Action.of("Change a ruling…", () -> RulingMenu.showAll(session, map))
                        .on("Shortcut+J")
                        .when(() -> !rulings.changeable().isEmpty()));
    }

    /** Steps through advantage, disadvantage and a straight roll: for the attack being aimed, or else the one just made. */
    Action overruling() {
        return changing(
                        "Overrule advantage",
                        AttackRoll.ROLL,
                        it -> new AttackOptions(after(it.roll()), it.cover(), it.result()))
                .on("Shift+J");
    }

    Action covering() {
        return changing(
                        "Add cover",
                        AttackRoll.COVER,
                        it -> new AttackOptions(it.roll(), after(it.cover()), it.result()))
                .on("Shift+U");
    }

    /** A digit while the numbers are actions. */
    public void useNumbered(int number) {
        Creature user = requireNonNull(session.selection().focus());
        List<Feature> features = usable(user, true);
        if (number >= 1 && number <= features.size()) {
            use(user, features.get(number - 1));
        } else {
            session.notices()
                    .say(Names.isolated(user.name()) + " has no action " + number + ". To damage it, press H first.");
        }
    }

    /** In the order that they are numbered. Legendary actions are for others' turns. */
    static List<Feature> usable(Creature user, boolean ownTurn) {
        return user.sheet().features().stream()
                .filter(it -> it.section() == Feature.Section.TRAIT
                        ? !it.spells().isEmpty()
                                || (it.triggers().isEmpty()
                                        && !it.effects().isEmpty()
                                        && it.coverage() != Feature.Coverage.NONE)
                        : !ownTurn || it.section() != Feature.Section.LEGENDARY)
                .sorted(comparing((Feature it) ->
                                it.section() == Feature.Section.TRAIT ? Feature.Section.ACTION : it.section())
                        .thenComparing(it -> it.section() == Feature.Section.TRAIT))
                .toList();
    }

    /** Starts aiming it, or plays it at once if there is nothing to aim. */
    void use(Creature user, Feature feature) {
        if (session.game().question() != null) {
            session.waitForRoll();
        } else if (!feature.spells().isEmpty() && feature.multiattack().isEmpty()) {
            map.take(Icon.POINTER);
            SpellList.open(session, user, feature);
        } else if (feature.area() != null || FeatureUse.takesTargets(feature)) {
            AimTool aim = new AimTool(session, user, feature, use -> play(user, use));
            map.take(aim, aim.start(), aim::onTarget);
        } else {
            play(user, FightCommand.Use.of(user, feature));
        }
    }

    @Nullable
    AimTool aim() {
        return map.tool().get() instanceof AimTool aim ? aim : null;
    }

    void onAimChanged(Runnable listener) {
        aimListeners.add(listener);
    }

    /** One that was selected in order to act lets go, so that the next of its row is up. */
    private void play(Creature user, FightCommand.Use use) {
        session.play(use, Map.of(), () -> {
            if (session.selection().has(user)) {
                session.selection().set(null);
            }
        });
    }

    private Action changing(String label, String choice, UnaryOperator<AttackOptions> change) {
        return Action.of(label, () -> {
                    AimTool aim = aim();
                    if (aim == null) {
                        rulings.stepLatestAttack(choice);
                    } else {
                        aim.change(change);
                        map.redraw();
                        aimListeners.forEach(Runnable::run);
                    }
                })
                .when(() -> aim() != null ? requireNonNull(aim()).rollsToHit() : rulings.latestAttack() != null);
    }

    private static <E extends Enum<E>> E after(E value) {
        E[] all = value.getDeclaringClass().getEnumConstants();
        return all[(List.of(all).indexOf(value) + 1) % all.length];
    }
}
