package dev.heathold.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    @Test
    void theOldestStepsGoWhenTheHistoryIsFull() {
        List<Scenario> rooms = IntStream.range(0, 10)
                .mapToObj(x -> Scenario.of(
                        Grid.builder(98, 98, Tile.FLOOR).set(x, 0, Tile.WALL).build()))
                .toList();
        History history = new History(rooms.get(0), 70_000);
        rooms.subList(1, 10).forEach(room -> history.add("paint", room));
        while (history.undoName().isPresent()) {
            history.undo();
        }
        assertThat(history.present()).isEqualTo(rooms.get(6));
    }
}
