package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.files.ImportChoice;
import dev.heathold.editor.files.ImportWords;
import dev.heathold.files.ImportOption;
import dev.heathold.files.Remark;
import dev.heathold.files.importers.Contents;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportChoiceTest {
    private static final String UNNAMED_WALLS = """
        {"type": "map", "orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8,
         "tilesets": [], "layers": [
          {"type": "tilelayer", "name": "grass", "width": 3, "height": 1, "data": [1, 1, 1]},
          {"type": "tilelayer", "name": "rocks", "width": 3, "height": 1, "data": [0, 1, 0]}]}
        """;

    @TempDir
    Path folder;

    @Test
    void aMapThatNeedsAChoiceIsOfferedAndOpensOnceItIsMade() throws IOException {
        try (Desk desk = new Desk(folder)) {
            desk.work.opening.open(Files.writeString(folder.resolve("cave.tmj"), UNNAMED_WALLS));
            desk.settle();
            ImportChoice choice = desk.dialogs.imports.get(0);
            Remark failure = choice.preview
                    .result
                    .get()
                    .orElseThrow()
                    .failure()
                    .orElseThrow()
                    .remark();
            assertThat(ImportWords.of(failure))
                    .contains("which parts are walls", "Set “Walls from”")
                    .doesNotContain("--");
            assertThat(desk.room()).isEqualTo(Examples.read(Examples.DEFAULT));

            choice.pick(ImportOption.WALLS, List.of("rocks"));
            desk.settle();
            desk.work.opening.show(
                    choice.preview.result.get().orElseThrow().opened().orElseThrow());
            assertThat(desk.room().grid()).isEqualTo(Grid.parse(".#."));
            assertThat(desk.work.file.title()).isEqualTo("cave (untitled)");
        }
    }

    @Test
    void aPartIsPickedByPointingAtIt() throws IOException {
        try (Desk desk = new Desk(folder)) {
            desk.work.opening.open(Files.writeString(folder.resolve("cave.tmj"), UNNAMED_WALLS));
            desk.settle();
            ImportChoice choice = desk.dialogs.imports.get(0);
            List<Contents.Part> parts = choice.partsAt(new Cell(1, 0));
            assertThat(parts)
                    .extracting(Contents.Part::name)
                    .containsExactly("tile:1", "rocks:1", "rocks", "grass:1", "grass");
            choice.say(parts.get(1), Optional.of(ImportOption.WALLS));
            desk.settle();
            assertThat(choice.preview
                            .result
                            .get()
                            .orElseThrow()
                            .orThrow()
                            .scenario()
                            .grid())
                    .isEqualTo(Grid.parse(".#."));
            choice.say(parts.get(1), Optional.of(ImportOption.FLOOR));
            desk.settle();
            assertThat(choice.preview
                            .result
                            .get()
                            .orElseThrow()
                            .orThrow()
                            .scenario()
                            .grid())
                    .isEqualTo(Grid.parse("#.#"));
        }
    }

    @Test
    void theDialogLeadsWithWhatLooksWrongAndItsControl() {
        try (Desk desk = new Desk(folder)) {
            desk.work.opening.open(Path.of("src/test/resources/faults/imports/godot/half-tile-walls.tscn"));
            desk.settle();
            ImportChoice choice = desk.dialogs.imports.get(0);
            Remark first = choice.preview
                    .result
                    .get()
                    .orElseThrow()
                    .orThrow()
                    .warnings()
                    .get(0);

            assertThat(ImportWords.of(first)).contains("sealed in", "Set “Cell size in pixels” to 8");

            choice.pick(
                    first.remedies().get(0).option(), first.remedies().get(0).values());
            desk.settle();

            assertThat(choice.preview.result.get().orElseThrow().orThrow().warnings())
                    .isEmpty();
        }
    }
}
