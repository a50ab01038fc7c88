package dev.heathold.files.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Asked;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.files.MapFiles;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.report.Format;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Labels, and the letters that entrances keep. */
class LabelsTest {
    @TempDir
    Path folder;

    private Scenario read(String keys) throws IOException {
        String text = "{'map': ['....', '....'], " + keys + "}";
        return MapFiles.open(Files.writeString(folder.resolve("room.json"), text.replace('\'', '"')))
                .scenario();
    }

    private Scenario savedAndOpened(Scenario room) {
        AtomicFile.write(folder.resolve("saved.json"), ScenarioWriter.write(room));
        return MapFiles.open(folder.resolve("saved.json")).scenario();
    }

    @Test
    void labelsAndLettersSurviveASave() throws IOException {
        Scenario room = read("'labels': [{'name': 'shop', 'at': [1, 1], 'note': 'too safe?', 'colour': 3}],"
                + "'entrances': [{'cells': [[0, 0]], 'letter': 'c'}, {'cells': [[3, 0]]}]");
        assertThat(room.labels().get(0).note()).isEqualTo("too safe?");
        assertThat(List.of(room.letterOf(0), room.letterOf(1))).containsExactly("C", "D");

        assertThat(savedAndOpened(room)).isEqualTo(room);
    }

    @Test
    void inVersionOneTheyAreTheAuthorsOwnKeys() throws IOException {
        Scenario room = read("'version': 1, 'labels': 'mine', 'entrances': [{'cells': [[0, 0]], 'letter': 7}]");
        assertThat(room.labels()).isEmpty();
        assertThat(room.letterOf(0)).isEqualTo("A");

        assertThat(savedAndOpened(room)).isEqualTo(room);
    }

    @Test
    void aWrongOneIsRefusedWithItsCause() {
        assertThatThrownBy(() -> read("'labels': [{'at': [4, 0]}]"))
                .hasMessageContaining("label 1 at (4, 0) is off the map");
        assertThatThrownBy(() -> read("'labels': [{'name': 'x'}]")).hasMessageContaining("\"at\"");
        assertThatThrownBy(() -> read("'entrances': [{'cells': [[0, 0]], 'letter': '1'}]"))
                .hasMessageContaining("letter must be");
        assertThatThrownBy(() -> read("'entrances': [{'cells': [[0, 0]]}, {'cells': [[1, 0]], 'letter': 'A'}]"))
                .hasMessageContaining("must come after");
    }

    @Test
    void theyAreExportedAndMakeNothingWhenImportedAgain() throws IOException {
        Scenario room = read(
                "'entrances': [{'cells': [[0, 0]]}], 'labels': [{'name': 'zombie spawn', 'at': [2, 1], 'note': 'a <wall>'}]");
        dev.heathold.report.Result report = Asked.of(new RankExperiment(), room);
        AtomicFile.write(folder.resolve("out.json"), report.as(Format.JSON));
        AtomicFile.write(folder.resolve("out.tmx"), report.as(Format.TMX));
        assertThat(folder.resolve("out.json")).content().contains("\"note\": \"a <wall>\"");
        assertThat(folder.resolve("out.tmx"))
                .content()
                .contains("name=\"zombie spawn\"", "name=\"note\"")
                .doesNotContain("<wall>");
        Scenario imported = MapFiles.open(folder.resolve("out.tmx")).scenario();
        assertThat(imported.entranceCells()).isEqualTo(room.entranceCells());
        assertThat(imported.grid()).isEqualTo(room.grid());
    }
}
