package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.catalogue.Catalogue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class OtherSystemsTest {
    @Test
    void anOemConsoleGetsItsOwnLettersAndStandInsForTheRest() throws IOException {
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        OutputStream out = CodePageOutput.of(console, Charset.forName("IBM437"));
        for (byte next : "48 × 32, 9.1 ± 0.2, café…".getBytes(StandardCharsets.UTF_8)) {
            out.write(next);
        }
        assertThat(console.toString("IBM437")).isEqualTo("48 x 32, 9.1 ± 0.2, café...");
    }

    @Test
    void aTestsPipesAreNoTerminal() {
        assertThat(Terminal.hasATerminal()).isFalse();
    }

    @Test
    void everyExampleInTheHelpNamesARoomThatOpensAnywhere() {
        for (String command : Cli.described(Catalogue.BUILT_IN).getSubcommands().keySet()) {
            assertThat(Call.of(command, "--help").out())
                    .contains("heathold " + command)
                    .doesNotContain("scenarios/");
        }
        assertThat(Call.of("rank", "ofice").err()).contains("no such file. For the example, write just office.");
        assertThat(Call.of("check", "office").exit()).isZero();
    }
}
