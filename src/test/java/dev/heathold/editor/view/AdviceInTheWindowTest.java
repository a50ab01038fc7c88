package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.editor.Desk;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Tile;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdviceInTheWindowTest {
    @Test
    void aSettingsButtonChartsItAndGhostsShowOnTheMapUntilAccepted(@TempDir Path folder) throws TimeoutException {
        try (Driver editor = new Driver(folder)) {
            editor.run(() -> {
                editor.work.edited.replace(
                        Drawn.set(Rooms.drawn("E....#....", "........D.", "E....#...."), "waves.growth=4"), true);
                Desk.setRuns(editor.work, 6);
            });
            editor.openPage("Rules");
            editor.expand("section-simulation-zombie");
            editor.click("sweep-simulation-zombie-health");
            editor.settle();
            assertThat(editor.text("sweep-point")).startsWith("At 1: ");
            editor.run(editor.find("sweep-chart", Node.class)::requestFocus);
            editor.key(KeyCode.RIGHT);
            assertThat(editor.text("sweep-point")).startsWith("At 2: ");
            editor.key(KeyCode.ENTER);
            assertThat(editor.get(editor.work.playback.open::get)).isTrue();
            editor.run(editor.work.playback::stop);

            editor.openPage("Review");
            editor.click("topic-fortify");
            editor.click("fortify");
            Cell cell =
                    editor.get(() -> editor.work.experiments.ghosts.get().get(0).cell());
            int ghostly = editor.colourAt(1, cell.x(), cell.y());
            editor.click("topic-weaken");
            assertThat(editor.get(editor.work.experiments.ghosts::get)).isEmpty();
            assertThat(editor.colourAt(1, cell.x(), cell.y())).isNotEqualTo(ghostly);
            editor.click("topic-fortify");
            assertThat(editor.colourAt(1, cell.x(), cell.y())).isEqualTo(ghostly);
            editor.click("fortify-accept-1");
            assertThat(editor.room().grid().tile(cell)).isEqualTo(Tile.WALL);
            assertThat(editor.colourAt(1, cell.x(), cell.y())).isNotEqualTo(ghostly);
            assertThat(editor.text("fortify-accept-1")).isEqualTo("Done");
        }
    }
}
