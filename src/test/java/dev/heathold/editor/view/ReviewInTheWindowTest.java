package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.editor.Desk;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Defender;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewInTheWindowTest {
    @Test
    void aFindingLeadsToTheMapAndTheTeamThatWasFoundCanBePlaced(@TempDir Path home) throws TimeoutException {
        try (Driver editor = new Driver(home)) {
            editor.run(() -> {
                editor.work.edited.replace(
                        Rooms.drawn(
                                "###E########",
                                "#.....######",
                                "#.....######",
                                "E..........#",
                                "#.....######",
                                "############"),
                        true);
                editor.work.choices.number(Parameters.SIEGE_RUNS).set(3);
                Desk.setRuns(editor.work, 3);
            });
            editor.openPage("Review");
            editor.click("review");
            Value<Layer> layer = editor.work.panes.all.get(1).layer;
            Layer own = editor.get(layer::get);
            editor.click("finding-camping");
            assertThat(editor.get(layer::get)).isEqualTo(Layer.ZONES);
            editor.click("nerf-from-card");
            assertThat(editor.get(layer::get)).isEqualTo(own);
            editor.click("topic-review");
            editor.click("finding-camping");
            editor.click("finding-camping");
            assertThat(editor.get(layer::get)).isEqualTo(Layer.ZONES);
            editor.click("finding-jams");
            assertThat(editor.get(layer::get).key()).isEqualTo("jams");
            Button header = editor.find("finding-jams", Button.class);
            assertThat(editor.get(header::getAccessibleText)).contains("Where does it jam?", "queue at (6, 3)", "open");
            editor.run(() -> ((Button) header.getParent().lookup(".stands-out")).fire());
            assertThat(editor.get(editor.work.toolbox.inspected::get)).contains(new Cell(6, 3));
            editor.openPage("Hold");
            editor.click("hold-a-team");
            List<Cell> listed =
                    editor.get(editor.work.positions::chosen).orElseThrow().team();
            editor.click("place-team");
            assertThat(editor.room().defenders()).hasSize(4).map(Defender::at).isEqualTo(listed);
            assertThat(editor.dialogs.heard).isEmpty();
        }
    }
}
