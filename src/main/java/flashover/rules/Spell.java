package flashover.rules;

import flashover.common.Bounds;
import flashover.dice.Dice;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An area and what it does: damage, water, fire and wind, and then any other {@code effects}. {@code feet} is a sphere's radius, a cube's side, or the length of a cone or a line. */
public record Spell(
        String name,
        AreaShape.Kind shape,
        int feet,
        @Nullable Integer width,
        boolean douses,
        boolean ignites,
        boolean wind,
        @Nullable Dice damage,
        @Nullable DamageType type,
        @Nullable Save save,
        List<Effect> effects) {
    public static final Spell BLANK =
            new Spell("An area", AreaShape.Kind.SPHERE, 10, null, false, false, false, null, null, null, List.of());

    public record Preset(String id, Spell spell) {}

    public Spell {
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        Bounds.check("feet", feet, Square.FEET, 500);
        Bounds.check("width", width, Square.FEET, 100);
    }

    public AreaShape area() {
        return new AreaShape(shape, feet, width, null);
    }

    public List<Effect> allEffects() {
        List<Effect> all = new ArrayList<>();
        if (damage != null) {
            all.add(
                    save == null
                            ? CreatureEffect.DealDamage.of(damage, type)
                            : CreatureEffect.SavingThrow.forHalf(save, Damage.of(damage, type)));
        }
        if (douses) {
            all.add(new MapEffect.Quench());
        }
        if (ignites) {
            all.add(new MapEffect.Ignite());
        }
        if (wind) {
            all.add(new MapEffect.Wind());
        }
        all.addAll(effects);
        return all;
    }
}
