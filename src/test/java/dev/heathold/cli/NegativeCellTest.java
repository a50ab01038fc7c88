package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NegativeCellTest {
    private static Call call(String line) {
        return Call.of(
                (Object[]) line.replace("FILE", "scenarios/two-corners.json").split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "explain FILE -1,2",
                "explain FILE -1,-2",
                "explain FILE 1,-2",
                "explain FILE -- -1,2",
                "explain --model linear FILE -1,2",
                "explain FILE --threads=1 -1,2",
                "explain FILE -1,2 --defender 1,1",
                "rank FILE --defender -1,2",
                "rank FILE --defender=-1,2",
                "rank FILE --entrance -1,2",
                "rank FILE --within -9,-9,2,2"
            })
    void aNegativeCellIsOffTheMap(String line) {
        Call call = call(line);
        assertThat(call.exit()).isEqualTo(Cli.WRONG_CALL);
        assertThat(call.err()).containsPattern("is off the (24 × 15 )?map");
    }

    @Test
    void otherWordsWithADashKeepTheirMeaning() {
        assertThat(call("explain FILE 1,1 --modle").err()).contains("Did you mean --model?");
        assertThat(call("simulate FILE --runs 1 --format json --seed -5").number("runs.0.seed"))
                .isEqualTo(-5);
    }
}
