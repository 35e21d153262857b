package flashover.narration;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollReason;
import flashover.encounter.RollRequest;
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
        RollRequest request = roll.request();
        String name = request.ability() != null
                ? tested(request)
                : (request.purpose() == RollPurpose.EVENT_CHECK ? "Check " : "")
                        + request.dice().toString().replaceFirst("^1d", "d");
        String why = reasons(request.reasons());
        String dc = (request.dc() == null ? "" : " against DC " + request.dc()) + (why.isEmpty() ? "" : ", " + why);
        return switch (roll.how()) {
            case SKIPPED -> name + " skipped";
            case PASSED -> name + " passed" + dc;
            case FAILED -> name + " failed" + dc;
            case HELPLESS -> name + " fails without a roll";
            case TYPED -> name + (request.ability() == null ? ": " : " ") + roll.total() + dc;
            case ROLLED -> name + (request.ability() == null ? ": " : " ") + sum(roll) + dc;
        };
    }

    /** The skill of a check that has one, and otherwise the ability. */
    static String tested(RollRequest request) {
        return request.skill() != null ? Names.title(request.skill()) : Names.title(requireNonNull(request.ability()));
    }

    private static String sum(Roll roll) {
        RollRequest request = roll.request();
        List<Integer> faces = roll.faces();
        if (faces.isEmpty() || faces.size() > 12) {
            return Integer.toString(roll.total());
        }
        Dice dice = request.dice();
        String shown = request.advantage() == null || faces.size() < 2
                ? Faces.sum(dice, faces)
                : "%d (%s of %d, %d)"
                        .formatted(
                                roll.natural(),
                                request.advantage() == Advantage.ADVANTAGE ? "higher" : "lower",
                                faces.get(0),
                                faces.get(1));
        for (int added : roll.addedFaces()) {
            shown += (added < 0 ? " − " : " + ") + Math.abs(added);
        }
        if (request.added() != 0
                || request.ability() != null
                || !roll.addedFaces().isEmpty()) {
            return shown + (request.added() < 0 ? " − " : " + ") + Math.abs(request.added()) + " = " + roll.total();
        }
        return request.advantage() == null && Faces.needsTotal(dice, faces) ? shown + " = " + roll.total() : shown;
    }

    /** "disadvantage: restrained, squeezing; blessed +1d4", or nothing. */
    public static String reasons(List<RollReason> reasons) {
        List<String> parts = new ArrayList<>();
        for (Advantage way : Advantage.values()) {
            List<RollReason> these = Lists.minus(reasons, it -> it.roll() != way);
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
