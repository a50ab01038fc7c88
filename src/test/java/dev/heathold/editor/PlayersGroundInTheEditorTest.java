package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Press;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Position;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayersGroundInTheEditorTest {
    private Desk desk;

    @BeforeEach
    void open(@TempDir Path home) {
        desk = new Desk(home);
        desk.work.edited.replace(
                Scenario.of(Grid.parse("#########", "....#...#", "#...#...#", "#########"), Entrance.at(0, 1)), true);
    }

    @AfterEach
    void close() {
        desk.close();
    }

    private void paint(Ink ink, int x, int y) {
        desk.work.toolbox.paintWith(ink);
        desk.work.toolbox.press(new Press(new Cell(x, y), false, false));
        desk.work.toolbox.release();
        desk.settle();
    }

    private List<Cell> ranked() {
        return desk.work.rooms.now.get().scores(Workers.single()).ranking(99, 0).stream()
                .map(Position::cell)
                .toList();
    }

    @Test
    void aStartAndAWindowAreOneStrokeEach() {
        paint(Ink.START, 6, 1);
        paint(Ink.WINDOW, 4, 2);

        assertThat(desk.room().start()).containsExactly(new Cell(6, 1));
        assertThat(desk.room().barriers()).singleElement().matches(window -> window.get(Barrier.WINDOW));
        assertThat(ranked()).hasSize(6).allMatch(cell -> cell.x() > 4);
    }

    @Test
    void aWindowInAnOuterWallIsABoardedEntrance() {
        paint(Ink.WINDOW, 2, 3);

        assertThat(desk.room().barriers()).isEmpty();
        assertThat(desk.room().entrances().get(1).cells()).containsExactly(new Cell(2, 3));
        assertThat(desk.room().entrances().get(1).get(Entrance.BOARDS)).isPositive();
    }

    @Test
    void aBarrierOnAnEntranceAndAnEntranceOnABarrierAreBothABoardedWindow() {
        for (List<Ink> inks : List.of(List.of(Ink.ENTRANCE, Ink.BARRIER), List.of(Ink.BARRIER, Ink.ENTRANCE))) {
            inks.forEach(ink -> paint(ink, 2, 3));

            assertThat(desk.room().barriers()).isEmpty();
            assertThat(desk.room().entrances().get(1).get(Entrance.BOARDS)).isPositive();
            inks.forEach(ink -> desk.work.edited.undo());
        }
    }

    @Test
    void steppingToAStageChangesTheRankingAndNotTheFile() {
        desk.work.opening.openExample("schoolhouse");
        desk.settle();
        List<Cell> first = ranked();
        desk.work.edited.wave.set(7);
        desk.settle();

        assertThat(ranked())
                .isNotEqualTo(first)
                .anyMatch(cell -> !Examples.read("schoolhouse").playersGround().contains(cell));
        assertThat(desk.work.edited.status.get().modified()).isFalse();
    }
}
