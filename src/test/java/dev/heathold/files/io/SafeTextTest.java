package dev.heathold.files.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.report.CsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafeTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", " =1"})
    void aNameNeverBecomesAFormula(String name) {
        assertThat(SafeText.forCsv(name)).isEqualTo("'" + name);
    }

    @Test
    void aNameStaysInItsCsvField() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CsvWriter.ofRows(() -> Stream.of(Stream.of("a,\"b\"\n", "=1+1"))).writeTo(out);
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("\"a,\"\"b\"\"\\u000A\",'=1+1\n");
    }

    @Test
    void controlCodesAreSpeltOut() {
        assertThat(SafeText.forTerminal("é\033[2J" + (char) 0x9B + (char) 0x202E))
                .isEqualTo("é\\u001B[2J\\u009B\\u202E");
    }

    @Test
    void aNameStaysInItsXmlAttribute() {
        assertThat(SafeText.forXml("\"<&\0" + (char) 0xD800)).isEqualTo("&#34;&#60;&#38;\\u0000\\uD800");
    }
}
