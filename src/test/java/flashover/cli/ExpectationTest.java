package flashover.cli;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectationTest {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();
    private static final String BEFORE = "{fire: [], creatures: {Ayla: {}, Rat: {}}}";
    private static final String AFTER = """
            {round: 1, fire: ['B2', 'C2'], visibility: null, refused: null, zones: [{Rain: []}],
             creatures: {Ayla: {hp: null, conditions: ['prone']}},
             hazards: {Mist: {squares: {A1: 'infinite'}}},
             rolled: {'fire-damage': '2d4'}}""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{fire: ['B2:C2'], visibility: null, refused: false}",
                "{fire: {count: 2, has: ['B2'], lacks: ['D2:E3']}}",
                "{creatures: {Ayla: {hp: null, conditions: {lacks: ['dead']}}}}",
                "{creatures: {Rat: null, lacks: ['Rat']}}",
                "{rolled: {'fire-save:Ayla': null, spread: null, lacks: ['fire-save:Rat']}}",
                "{hazards: {Mist: {picture: ['*.'], squares: {B1: null}}}}"
            })
    void whatIsTrueOfTheReportPasses(String expect) throws JsonProcessingException {
        JsonNode want = JSON.readTree(expect);
        Expectation expectation = expectation();
        assertThatCode(() -> expectation.check(2, want)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{fier: {lacks: ['B2']}}",
                "{fier: {count: 0}}",
                "{fier: {}}",
                "{visibilty: null}",
                "{visibility: {count: 0}}",
                "{round: {lacks: ['1']}}",
                "{fire: {lacks: ['B2']}}",
                "{fire: {lacks: ['b2']}}",
                "{fire: {lakcs: null}}",
                "{fire: {has: 'D9'}}",
                "{creatures: {Alya: null}}",
                "{creatures: {lacks: ['Alya']}}",
                "{creatures: {Alya: {conditions: {lacks: ['prone']}}}}",
                "{creatures: {Rat: {hp: null}}}",
                "{creatures: {Ayla: {condition: {lacks: ['prone']}}}}",
                "{creatures: {Ayla: {conditions: {lacks: ['prnoe']}}}}",
                "{rolled: {'fire-damage': null}}",
                "{rolled: {'fire-sve:Ayla': null}}",
                "{rolled: {'fire-save:Alya': null}}",
                "{hazards: {Mits: {picture: ['..']}}}",
                "{hazards: {Mist: {picture: ['0.']}}}",
                "{zones: [{Snow: []}]}",
                "{refused: true}"
            })
    void whatIsFalseOrMisspeltFails(String expect) throws JsonProcessingException {
        JsonNode want = JSON.readTree(expect);
        Expectation expectation = expectation();
        assertThatThrownBy(() -> expectation.check(2, want)).isInstanceOf(AssertionError.class);
    }

    private static Expectation expectation() throws JsonProcessingException {
        return new Expectation(List.of(JSON.readTree(BEFORE), JSON.readTree(AFTER)));
    }
}
