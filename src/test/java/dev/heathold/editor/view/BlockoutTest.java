package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.view.experiments.ViewPicture;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.render.Placement;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Scenario;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockoutTest {
    @TempDir
    Path folder;

    private Driver editor;

    @BeforeEach
    void open() throws TimeoutException {
        editor = new Driver(folder);
        editor.run(() -> editor.work.edited.replace(
                Scenario.of(Grid.parse("........", ".##.....", ".#...~..", ".#......", "........"), Entrance.at(0, 0))
                        .toBuilder()
                        .within(List.of(new Rect(2, 2, 1, 2)))
                        .build(),
                true));
        editor.settle();
    }

    @AfterEach
    void close() {
        editor.close();
        assertThat(editor.dialogs.heard).isEmpty();
    }

    @Test
    void theAreaToHoldAndALabelFollowAMoveAFlipAndATurn() {
        editor.key(KeyCode.C);
        editor.drag(MouseButton.PRIMARY, 2, 1);
        editor.type("label-name", "tower");
        editor.key(KeyCode.ENTER);
        editor.key(KeyCode.R);
        editor.drag(MouseButton.PRIMARY, 1, 1, 2, 3);
        editor.drag(MouseButton.PRIMARY, 1, 1, 2, 1);
        assertThat(editor.room().within()).containsExactly(new Rect(3, 2, 1, 2));
        editor.key(KeyCode.X);
        assertThat(editor.room().within()).containsExactly(new Rect(2, 2, 1, 2));
        Scenario upright = editor.room();

        editor.key(KeyCode.Z);
        assertThat(editor.room().grid())
                .isEqualTo(Grid.parse("........", "....#...", "..###~..", "........", "........"));
        assertThat(editor.room().within()).containsExactly(new Rect(2, 1, 2, 1));
        assertThat(editor.room().labels()).containsExactly(MapLabel.of(new Cell(4, 1), "tower"));
        for (int turn = 1; turn < 4; turn++) {
            editor.key(KeyCode.Z);
        }
        assertThat(editor.room()).isEqualTo(upright);

        editor.shortcut(KeyCode.A);
        editor.key(KeyCode.Z);
        assertThat(editor.room().grid().bounds()).isEqualTo(new Rect(0, 0, 5, 8));
        assertThat(editor.room().entranceCells()).containsExactly(new Cell(4, 0));
    }

    @Test
    void theRulerGivesTheWalkAndItsTime() {
        editor.key(KeyCode.U);
        editor.drag(MouseButton.PRIMARY, 0, 3, 2, 3);
        assertThat(editor.text("message"))
                .isEqualTo(
                        "A walk of 4.0 cells takes a zombie 8.0 ticks and a defender 5.3 ticks. The straight line is 2.0 cells.");
        editor.drag(MouseButton.PRIMARY, 4, 2, 5, 2);
        assertThat(editor.text("message")).startsWith("A walk of 1.5 cells");
        editor.drag(MouseButton.PRIMARY, 0, 3, 1, 3);
        assertThat(editor.text("message")).endsWith("No walk joins the two cells.");
    }

    @Test
    void theExportedViewHasThePixelsOnScreen() throws IOException {
        Path file = folder.resolve("view.png");
        editor.dialogs.paths.add(file);
        editor.shortcut(KeyCode.E);
        BufferedImage picture = ImageIO.read(file.toFile());
        Node view = editor.find(ViewPicture.ID, Node.class);
        Node map = editor.find("map-2", Node.class);
        Placement at = editor.get(editor.work.viewport.placement::get);
        Point2D cell = editor.get(() -> view.sceneToLocal(map.localToScene(at.x(6.2), at.y(0.2))));
        assertThat(picture.getWidth()).isEqualTo((int) view.getLayoutBounds().getWidth());
        assertThat(picture.getRGB((int) cell.getX(), (int) cell.getY()))
                .isEqualTo(editor.get(editor.work.panes.all.get(1).shading.result::get)
                        .orElseThrow()
                        .colourAt(6, 0));
    }
}
