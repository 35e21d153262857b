package flashover.play;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.Suffocation;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Expiry;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The party arrives from an encounter that has ended, with its wounds and lasting conditions. Whoever is not here yet is added. Those who are
 * {@code kept} come with their kept sheets, since a scene prepared weeks ago has old ones.
 */
public record CarryOver(Encounter from, List<Sheet> kept) implements Command {
    /** These come of a place or a moment, and so stay behind. */
    private static final List<Condition> OF_THE_SCENE = List.of(
            Condition.PRONE,
            Condition.GRAPPLED,
            Condition.RESTRAINED,
            Condition.ON_FIRE,
            Condition.HIDDEN,
            Condition.HOLDING_BREATH,
            Condition.SUFFOCATING,
            Condition.UNDERWATER,
            Condition.DODGING,
            Condition.BUCKET_LINE,
            Condition.ESCAPED,
            Condition.SURPRISED);

    @Override
    public void apply(Step step) {
        if (step.turn().phase() != Turn.Phase.PREP) {
            throw new Interruption.Refusal("The party can be carried over only before an encounter starts.");
        }
        if (!Objects.equals(from.settings().party(), step.encounter().settings().party())) {
            throw new Interruption.Refusal("This encounter is another party's.");
        }
        Map<Integer, Integer> ids = new HashMap<>();
        from.wholeParty().forEach(member -> ids.put(member.id(), arrive(step, member)));
        for (Creature member : from.wholeParty()) {
            List<ActiveCondition> lasting = member.statuses().stream()
                    .filter(it -> lasts(member, it, ids))
                    .map(it -> moved(it, ids))
                    .toList();
            int id = requireNonNull(ids.get(member.id()));
            step.change(
                    id,
                    it -> it.withStatuses(Lists.concat(
                                    Lists.minus(
                                            it.statuses(),
                                            own -> !OF_THE_SCENE.contains(own.condition()) || lasting.contains(own)),
                                    lasting))
                            .withUsed(member.used()
                                    .withReaction(false)
                                    .withLegendary(0)
                                    .withDashes(null)));
            step.change(id, it -> it.withHealth(member.health().withHp(hitPoints(step.rules(), member, it))));
        }
    }

    /** Returns the member's id in this encounter. */
    private int arrive(Step step, Creature member) {
        Sheet sheet = kept.stream()
                .filter(it -> it.name().equalsIgnoreCase(member.name()))
                .findFirst()
                .orElse(member.sheet())
                .withSide(Side.PARTY);
        Creature here = step.encounter().find(member.name());
        if (here == null) {
            return CreatureAdding.add(step, sheet, TokenPlacement.places(step, sheet, null, 1), false)
                    .get(0)
                    .id();
        }
        if (here.side() != Side.PARTY) {
            throw new Interruption.Refusal(Names.isolated(here.name())
                    + " is here already, and is not in the party. Rename that creature first.");
        }
        new RosterCommand.Edit(here.name(), sheet, null).apply(step);
        return here.id();
    }

    /** A level gained since brings its hit points with it. */
    private static int hitPoints(Rules rules, Creature before, Creature now) {
        int most = now.maxHitPoints(rules);
        if (before.downOrDead() || !before.tracksHitPoints()) {
            return before.downOrDead() ? 0 : most;
        }
        boolean levelled = !Objects.equals(before.sheet().level(), now.sheet().level());
        return Math.min(most, before.health().hp() + (levelled ? Math.max(0, most - before.maxHitPoints(rules)) : 0));
    }

    private boolean lasts(Creature member, ActiveCondition status, Map<Integer, Integer> ids) {
        if (status.condition().equals(Condition.PRONE)) {
            return member.downOrDead() || member.has(Condition.UNCONSCIOUS);
        }
        Expiry until = status.until();
        Cause cause = status.cause();
        return !OF_THE_SCENE.contains(status.condition())
                && !status.held()
                && status.escapeDc() == null
                && !status.equals(Suffocation.BREATHLESS)
                && (!cause.concentration() || ids.containsKey(cause.user()))
                && (until == null || (!until.equals(Expiry.ENCOUNTER_END) && until.round() > from.round() + 1));
    }

    /** Round 1 here follows the last round there. */
    private ActiveCondition moved(ActiveCondition status, Map<Integer, Integer> ids) {
        Expiry until = status.until();
        Integer turnOf = until == null ? null : ids.get(until.turnOf());
        return status.withCause(status.cause()
                        .withHazard(null)
                        .withUser(ids.get(status.cause().user())))
                .withUntil(
                        until == null
                                ? null
                                : new Expiry(
                                        until.round() - from.round(), turnOf, turnOf != null && until.atTurnEnd()));
    }
}
