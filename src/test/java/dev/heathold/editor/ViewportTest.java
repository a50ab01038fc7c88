package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.state.Viewport;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewportTest {
    @Test
    void threePanesAreLaidOutToSuitTheMapsShape() {
        assertThat(Stream.of(new Rect(0, 0, 20, 60), new Rect(0, 0, 32, 22), new Rect(0, 0, 90, 12))
                        .map(map -> Viewport.columnsFor(3, map, 820, 560, 39, 45)))
                .containsExactly(3, 2, 1);
    }

    private final Viewport viewport = new Viewport();

    @BeforeEach
    void show() {
        viewport.show(new Rect(0, 0, 1024, 1024));
        viewport.resize(500, 400);
    }

    @Test
    void zoomingKeepsTheCellUnderThePointer() {
        viewport.zoomAt(250, 200, 40);
        Cell under = viewport.placement.get().cellAt(103, 77);
        viewport.zoomAt(103, 77, 3);
        assertThat(viewport.placement.get().cellAt(103, 77)).isEqualTo(under);
    }

    @Test
    void theMapCannotBePannedOutOfView() {
        viewport.pan(1e6, -1e6);
        assertThat(viewport.inView(Grid.builder(1024, 1024, Tile.FLOOR).build()))
                .isPresent();
    }

    @Test
    void aRevealedCellIsInTheMiddleAndLargeEnoughToSee() {
        viewport.reveal(new Cell(900, 30));
        assertThat(viewport.placement.get().cellAt(250, 200)).isEqualTo(new Cell(900, 30));
        assertThat(viewport.placement.get().size()).isGreaterThanOrEqualTo(12);
    }
}
