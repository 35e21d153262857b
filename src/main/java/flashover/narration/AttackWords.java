package flashover.narration;

import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.effect.AttackCircumstances;
import flashover.effect.AttackOptions;
import flashover.effect.CreatureSight;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.play.OpportunityAttacks;
import flashover.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an attack stands before it is rolled, and why. */
public record AttackWords(Rules rules, Encounter encounter) {
    /** {@code facts} is "15 ft · AC 13", and {@code reasons} "disadvantage: prone", which comes to {@code advantage}. */
    public record Verdict(
            String facts, String reasons, @Nullable Advantage advantage) {
        @Override
        public String toString() {
            return Words.joinWithDots(List.of(facts, reasons));
        }
    }

    /** For a player's attack, whose weapon the app does not know. */
    public Verdict of(Creature attacker, Creature target) {
        return of(AttackCircumstances.of(rules, encounter, attacker, target), AttackOptions.USUAL);
    }

    public Verdict of(AttackCircumstances attack, AttackOptions options) {
        Integer armorClass = attack.armorClass();
        int cover = switch (options.cover()) {
            case NONE -> 0;
            case HALF -> rules.attacks().halfCover();
            case THREE_QUARTERS -> rules.attacks().threeQuartersCover();
        };
        String facts = Words.joinWithDots(List.of(
                attack.feet() + " ft",
                attack.outOfReach() ? "out of reach" : "",
                armorClass == null ? "" : "AC " + (armorClass + cover),
                cover == 0 ? "" : "cover +" + cover,
                attack.alwaysCritical() ? "a hit is critical" : ""));
        String overruled = Names.id(options.roll()) + ": your word";
        return switch (options.roll()) {
            case AS_WORKED_OUT -> new Verdict(facts, RollWords.reasons(attack.reasons()), attack.advantage());
            case ADVANTAGE -> new Verdict(facts, overruled, Advantage.ADVANTAGE);
            case DISADVANTAGE -> new Verdict(facts, overruled, Advantage.DISADVANTAGE);
            case STRAIGHT -> new Verdict(facts, overruled, null);
        };
    }

    /** "Leaves the reach of Ayla: opportunity attack", or nothing. */
    public String leavingReach(Creature mover, List<Square> path) {
        List<String> foes = OpportunityAttacks.along(rules, encounter, mover, path).stream()
                .map(Creature::name)
                .toList();
        return foes.isEmpty()
                ? ""
                : "Leaves the reach of " + Words.names(foes) + ": opportunity attack" + (foes.size() > 1 ? "s" : "");
    }

    /** "Ayla can't see it: it is dark". */
    public String sight(Creature viewer, Creature target) {
        String obstacle = new CreatureSight(rules, encounter).obstacle(viewer, target);
        return Names.isolated(viewer.name()) + (obstacle == null ? " can see it" : " can't see it: " + obstacle);
    }
}
