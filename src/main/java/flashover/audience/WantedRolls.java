package flashover.audience;

import flashover.common.Names;
import flashover.encounter.Question;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The players' own rolls that a step is waiting for, with no word of the DC, the target or the stakes. */
final class WantedRolls {
    private WantedRolls() {}

    static List<Story.WantedRoll> of(List<Question.Ask> asks) {
        Map<String, List<String>> rollers = new LinkedHashMap<>();
        for (Question.Ask ask : asks) {
            RollRequest request = ask.request();
            if (request.hand() == RollRequest.Hand.PLAYER && request.roller() != null) {
                rollers.computeIfAbsent(name(request), it -> new ArrayList<>()).add(request.roller());
            }
        }
        return rollers.entrySet().stream()
                .map(it -> new Story.WantedRoll(it.getKey(), List.copyOf(it.getValue())))
                .toList();
    }

    static boolean isSave(RollPurpose purpose) {
        return switch (purpose) {
            case FIRE_SAVE,
                    FUMES_SAVE,
                    COLLAPSE_SAVE,
                    BEAM_SAVE,
                    SPELL_SAVE,
                    HAZARD_SAVE,
                    EVENT_SAVE,
                    ACTION_SAVE,
                    REPEAT_SAVE,
                    SAVE -> true;
            default -> false;
        };
    }

    private static String name(RollRequest request) {
        return switch (request.purpose()) {
            case INITIATIVE, DEATH_SAVE, ATTACK, CONCENTRATION -> Names.title(request.purpose());
            default ->
                request.ability() == null
                        ? "Roll " + request.dice()
                        : isSave(request.purpose())
                                ? request.ability().fullName() + " save"
                                : (request.skill() == null
                                                ? request.ability().fullName()
                                                : Names.title(request.skill()))
                                        + " check";
        };
    }
}
