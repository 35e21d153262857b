package flashover.narration;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.encounter.Call;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Reason;
import flashover.encounter.Roll;
import flashover.rules.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** A roll as the log shows it. */
public final class RollWords {
    private RollWords() {}

    /** "Dex 15 + 3 = 18 against DC 13", or "2d4: 3 + 4 = 7". */
    public static String of(Roll roll) {
        Call call = roll.call();
        String name = call.ability() != null
                ? Names.title(call.ability())
                : (call.purpose() == Purpose.EVENT_CHECK ? "Check " : "")
                        + call.dice().toString().replaceFirst("^1d", "d");
        String why = reasons(call.reasons());
        String dc = (call.dc() == null ? "" : " against DC " + call.dc()) + (why.isEmpty() ? "" : ", " + why);
        return switch (roll.how()) {
            case SKIPPED -> name + " skipped";
            case PASSED -> name + " passed" + dc;
            case FAILED -> name + " failed" + dc;
            case HELPLESS -> name + " fails without a roll";
            case TYPED -> name + (call.ability() == null ? ": " : " ") + roll.total() + dc;
            case ROLLED -> name + (call.ability() == null ? ": " : " ") + sum(roll) + dc;
        };
    }

    private static String sum(Roll roll) {
        Call call = roll.call();
        List<Integer> faces = roll.faces();
        if (faces.isEmpty() || faces.size() > 12) {
            return Integer.toString(roll.total());
        }
        Dice dice = call.dice();
        String shown = call.advantage() == null || faces.size() < 2
                ? Faces.sum(dice, faces)
                : "%d (%s of %d, %d)"
                        .formatted(
                                roll.natural(),
                                call.advantage() == Advantage.ADVANTAGE ? "higher" : "lower",
                                faces.get(0),
                                faces.get(1));
        for (int added : roll.addedFaces()) {
            shown += (added < 0 ? " − " : " + ") + Math.abs(added);
        }
        if (call.added() != 0 || call.ability() != null || !roll.addedFaces().isEmpty()) {
            return shown + (call.added() < 0 ? " − " : " + ") + Math.abs(call.added()) + " = " + roll.total();
        }
        return call.advantage() == null && Faces.needsTotal(dice, faces) ? shown + " = " + roll.total() : shown;
    }

    /** "disadvantage: restrained, squeezing; blessed +1d4", or nothing. */
    public static String reasons(List<Reason> reasons) {
        List<String> parts = new ArrayList<>();
        for (Advantage way : Advantage.values()) {
            List<Reason> these = Lists.minus(reasons, it -> it.roll() != way);
            String why = these.stream()
                    .map(it -> StringUtils.uncapitalize(it.why()))
                    .filter(it -> !it.isEmpty())
                    .distinct()
                    .collect(joining(", "));
            if (!these.isEmpty()) {
                parts.add(Names.id(way) + (why.isEmpty() ? "" : ": " + why));
            }
        }
        if (parts.size() > 1) {
            parts.add("they cancel");
        }
        Map<String, Dice> added = new LinkedHashMap<>();
        reasons.stream()
                .filter(it -> it.add() != null)
                .forEach(it -> added.merge(it.why(), requireNonNull(it.add()), Dice::plus));
        added.forEach((why, dice) -> parts.add(StringUtils.uncapitalize(why) + " " + Words.signed(dice)));
        return String.join("; ", parts);
    }
}
