package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/** A call as it fell. {@code faces} are known only when the app rolled; a skipped roll totals 0. {@code addedFaces} are how each of the added dice fell. */
public record Roll(
        RollRequest request, int occurrence, How how, List<Integer> faces, List<Integer> addedFaces, int total) {
    public enum How {
        ROLLED,
        TYPED,
        PASSED,
        FAILED,
        /** Failed by rule, with no die rolled. */
        HELPLESS,
        SKIPPED
    }

    public Roll {
        faces = List.copyOf(faces);
    }

    public static Roll helpless(RollRequest request) {
        return unrolled(request, 0, How.HELPLESS, 0);
    }

    static Roll unrolled(RollRequest request, int occurrence, How how, int total) {
        return new Roll(request, occurrence, how, List.of(), List.of(), total);
    }

    /** The same save, passed by rule. */
    public Roll asSuccess() {
        return unrolled(request, occurrence, How.PASSED, 0);
    }

    public RollKey key() {
        return RollKey.of(request, occurrence);
    }

    public boolean numbered() {
        return how == How.ROLLED || how == How.TYPED;
    }

    /** What the dice showed, before anything was added. */
    public int natural() {
        return total
                - request.added()
                - addedFaces.stream().mapToInt(Integer::intValue).sum();
    }

    public boolean skipped() {
        return how == How.SKIPPED;
    }

    public boolean succeeded() {
        return how == How.PASSED || (numbered() && total >= requireNonNullElse(request.dc(), 0));
    }

    public boolean failed() {
        return !succeeded() && !skipped();
    }

    /** The total as damage or a duration, which is never negative. */
    public int amount() {
        return Math.max(0, total);
    }
}
