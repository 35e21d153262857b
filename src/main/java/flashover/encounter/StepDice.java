package flashover.encounter;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.dice.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A step's rolls and choices: the key of each, any answer that the table has given it, and how it falls without one. */
final class StepDice {
    private final Map<RollKey, Answer> answers;
    private final SeededRandom random;
    private final Map<RollKey, Integer> occurrences = new HashMap<>();
    private final Map<String, Integer> draws = new HashMap<>();
    private final List<Roll> rolls = new ArrayList<>();

    /** What had been rolled and drawn at one moment. */
    record Progress(List<Roll> rolls, Map<RollKey, Integer> occurrences, Map<String, Integer> draws) {}

    StepDice(SeededRandom random, Map<RollKey, Answer> answers) {
        this.random = random;
        this.answers = new HashMap<>(answers);
    }

    List<Roll> rolls() {
        return List.copyOf(rolls);
    }

    Progress progress() {
        return new Progress(rolls(), new HashMap<>(occurrences), new HashMap<>(draws));
    }

    void resumeFrom(Progress progress) {
        rolls.clear();
        rolls.addAll(progress.rolls());
        occurrences.putAll(progress.occurrences());
        draws.putAll(progress.draws());
    }

    boolean answered(RollKey key) {
        return answers.containsKey(key);
    }

    SeededRandom draw(String key) {
        return random.keyed(key).keyed(draws.merge(key, 1, Integer::sum));
    }

    GmChoice choose(String label, String about, List<String> options, int usual) {
        RollKey first = new RollKey(RollPurpose.CHOICE, label, about, 0);
        RollKey key = new RollKey(RollPurpose.CHOICE, label, about, occurrences.merge(first, 1, Integer::sum) - 1);
        Answer answer = answers.get(key);
        boolean fits = answer != null && answer.value() >= 0 && (options.isEmpty() || answer.value() < options.size());
        return new GmChoice(key, label, options, fits ? requireNonNull(answer).value() : usual);
    }

    /** Gives each request its key. */
    List<Question.Ask> keyed(List<RollRequest> requests) {
        List<Question.Ask> asks = new ArrayList<>(requests.size());
        requests.forEach(request -> asks.add(new Question.Ask(nextKey(request), request)));
        return asks;
    }

    List<Roll> roll(List<Question.Ask> asks) {
        int earlier = rolls.size();
        asks.forEach(ask -> rolls.add(resolve(ask)));
        return List.copyOf(rolls.subList(earlier, rolls.size()));
    }

    private RollKey nextKey(RollRequest request) {
        RollKey key = RollKey.of(request, occurrences.merge(RollKey.of(request, 0), 1, Integer::sum) - 1);
        if (answers.isEmpty()) {
            return key;
        }
        String roller = requireNonNullElse(request.roller(), "");
        int place = occurrences.merge(RollKey.inOrder(request.purpose(), roller, 0), 1, Integer::sum) - 1;
        Answer listed = answers.get(RollKey.inOrder(request.purpose(), roller, place));
        if (listed != null) {
            answers.putIfAbsent(key, listed);
        }
        return key;
    }

    private Roll resolve(Question.Ask ask) {
        RollRequest request = ask.request();
        Answer answer = answers.getOrDefault(ask.key(), Answer.ROLL);
        String problemWith = answer.problemWith(request);
        if (problemWith != null) {
            throw new Interruption.ImpossibleAnswer(request, problemWith);
        }
        int occurrence = ask.key().occurrence();
        return switch (answer.kind()) {
            case FACES -> withAddedDice(ask, 0, Roll.How.TYPED, List.of(), answer.value());
            case TOTAL -> Roll.unrolled(request, occurrence, Roll.How.TYPED, answer.value());
            case PASS -> Roll.unrolled(request, occurrence, Roll.How.PASSED, 0);
            case FAIL -> Roll.unrolled(request, occurrence, Roll.How.FAILED, 0);
            case SKIP -> Roll.unrolled(request, occurrence, Roll.How.SKIPPED, 0);
            case ROLL -> rollDice(ask, answer.value());
        };
    }

    private Roll rollDice(Question.Ask ask, int attempt) {
        RollRequest request = ask.request();
        SeededRandom dice = random(ask.key(), attempt);
        List<Integer> faces = new ArrayList<>(request.dice().roll(dice));
        int shown = request.dice().value(faces);
        if (request.advantage() != null) {
            faces.addAll(request.dice().roll(dice));
            shown = request.advantage() == Advantage.ADVANTAGE ? Collections.max(faces) : Collections.min(faces);
        }
        return withAddedDice(ask, attempt, Roll.How.ROLLED, faces, shown);
    }

    /** The app rolls the dice that a condition adds, unless the table has typed the whole total. */
    private Roll withAddedDice(Question.Ask ask, int attempt, Roll.How how, List<Integer> faces, int shown) {
        List<Integer> added = new ArrayList<>();
        int total = shown + ask.request().added();
        for (Dice dice : ask.request().addedDice()) {
            added.add(dice.value(dice.roll(random(ask.key(), attempt).keyed(added.size()))));
            total += added.get(added.size() - 1);
        }
        return new Roll(ask.request(), ask.key().occurrence(), how, faces, List.copyOf(added), total);
    }

    private SeededRandom random(RollKey key, int attempt) {
        return random.keyed(Names.id(key.purpose()))
                .keyed(key.roller())
                .keyed(requireNonNull(key.about()))
                .keyed(key.occurrence())
                .keyed(attempt);
    }
}
