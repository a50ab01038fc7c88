package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandardInputTest {
    @ParameterizedTest
    @ValueSource(strings = {"rank", "heat", "check", "convert", "compare"})
    void aDashIsStandardInput(String command) {
        Call call = Call.piping("#######\nE.....#\n#.....#\n#######\n", command, "-");
        assertThat(call.err()).contains("standard input: text or CSV map of 7 × 4 cells");
        assertThat(call.exit()).isZero();
    }
}
