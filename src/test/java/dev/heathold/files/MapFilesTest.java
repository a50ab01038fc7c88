package dev.heathold.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Main;
import dev.heathold.files.importers.Examples;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.link.Preview;
import dev.heathold.scenario.Scenario;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapFilesTest extends FileFixture {
    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aScenarioComesBackFromAStreamAndFromAFile() {
        Scenario office = Examples.read("office");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        MapFiles.write(office, out);
        Opened streamed = MapFiles.open(new ByteArrayInputStream(out.toByteArray()), "a\0name");
        assertThat(streamed.scenario()).isEqualTo(office);
        assertThat(streamed.file()).isEmpty();
        MapFiles.write(office, folder.resolve("copy.json"));
        assertThat(MapFiles.open(folder.resolve("copy.json")).scenario()).isEqualTo(office);
    }

    @Test
    void aLongStreamFindsItsTilesetFromItsName() {
        write(
                "set.tsx",
                "<tileset><tile id='0'><properties><property name='solid' value='true'/></properties></tile></tileset>");
        String map = "<map width='2' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' source='set.tsx'/>"
                + "<layer width='2' height='1'><data encoding='csv'><![CDATA[1," + " ".repeat(9 << 20)
                + "2]]></data></layer></map>";
        assertThat(drawn(MapFiles.open(stream(map), folder.resolve("map.tmx").toString())))
                .isEqualTo("#.");
    }

    @Test
    void aRefusalIsAValueWhoseRemedyWorks() {
        FileException refused =
                Preview.of(write("room", "#.\n#?"), DEFAULTS).failure().orElseThrow();
        assertThat(refused.file()).contains(folder.resolve("room").toString());
        assertThat(refused.line()).isEqualTo(2);
        assertThat(refused.problem()).startsWith("can't tell").doesNotContain("--");
        assertThat(refused.remark().kind()).isEqualTo(RemarkKind.NEEDS_CHOICE);
        Remedy remedy = refused.remark().remedies().stream()
                .filter(each -> !each.values().isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(MapFiles.open(folder.resolve("room"), DEFAULTS.with(remedy.option(), remedy.values()))
                        .imported())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"'',300,limit of 256 MB", "<map name=\",190,'limit of 4,000,000 characters'"})
    void whatIsTooLongIsRefusedByNameInASmallHeap(String start, int megabytes, String limit)
            throws IOException, InterruptedException {
        Path errors = folder.resolve("errors");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "rank",
                        "-")
                .redirectError(errors.toFile())
                .start();
        byte[] filler = "a".repeat(1 << 20).getBytes(StandardCharsets.UTF_8);
        try (OutputStream pipe = java.getOutputStream()) {
            stream(start).transferTo(pipe);
            for (int sent = 0; sent < megabytes; sent++) {
                pipe.write(filler);
            }
        } catch (IOException hadEnough) {
            assertThat(megabytes).isGreaterThan(256);
        }
        assertThat(java.waitFor()).isEqualTo(1);
        assertThat(Files.readString(errors)).contains("standard input", limit);
    }
}
