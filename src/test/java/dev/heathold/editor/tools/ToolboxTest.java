package dev.heathold.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.document.Cutout;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.Waypoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ToolboxTest {
    private final List<String> refusals = new ArrayList<>();
    private final EditedRoom edited =
            new EditedRoom(Scenario.of(Grid.builder(6, 4, Tile.FLOOR).build()), refusals::add);
    private final Toolbox box = new Toolbox(edited);

    @Test
    void aSparseDragLeavesNoGapAndIsOneStep() {
        drag(Tool.BRUSH, 0, 0, 5, 0, 2, 3);
        assertMap("######", "....#.", "...#..", "..#...");
        edited.undo();
        assertThat(edited.status.get().modified()).isFalse();
        assertThat(edited.status.get().undo()).isEmpty();
        edited.redo();
        assertMap("######", "....#.", "...#..", "..#...");
    }

    @Test
    void shiftJoinsAndTheRightButtonErases() {
        drag(Tool.BRUSH, 0, 1);
        click(new Press(new Cell(4, 1), false, true));
        click(new Press(new Cell(2, 1), true, false));
        assertMap("......", "##.##.", "......", "......");
    }

    @Test
    void aWideBrushIsCutOffAtTheEdge() {
        box.growBrush(2);
        drag(Tool.BRUSH, 0, 0, -9, 0);
        assertMap("##....", "##....", "......", "......");
    }

    @Test
    void shapesKeepOnlyTheirLastDraft() {
        drag(Tool.RECTANGLE, 0, 0, 5, 3, 3, 2);
        box.ink.set(Ink.COVER);
        drag(Tool.LINE, 5, 0, 0, 3, 5, 2);
        box.ink.set(Ink.ROUGH);
        drag(Tool.FILLED_RECTANGLE, 0, 3, 1, 9);
        assertMap("####.o", "#..#.o", "####.o", "~~....");
    }

    @Test
    void aFillStopsAtADiagonalWall() {
        drag(Tool.LINE, 0, 3, 3, 0);
        box.ink.set(Ink.ROUGH);
        drag(Tool.FILL, 5, 3);
        assertMap("...#~~", "..#~~~", ".#~~~~", "#~~~~~");
    }

    @Test
    void escapeDropsADraft() {
        box.tool.set(Tool.LINE);
        box.press(new Press(new Cell(0, 0), false, false));
        box.dragTo(new Cell(5, 0));
        assertThat(edited.room.get().grid().row(0)).isEqualTo("######");
        box.cancel();
        box.dragTo(new Cell(5, 1));
        box.release();
        assertThat(edited.room.get().grid().row(0)).isEqualTo("......");
        assertThat(edited.status.get().undo()).isEmpty();
    }

    @Test
    void anEntranceOpensAWallWidensAndSlidesAlongIt() {
        drag(Tool.LINE, 0, 0, 5, 0);
        box.paintWith(Ink.ENTRANCE);
        drag(Tool.BRUSH, 1, 0);
        drag(Tool.BRUSH, 2, 0);
        drag(Tool.BRUSH, 0, 3);
        assertMap("#AA###", "......", "......", "B.....");
        drag(Tool.POINTER, 1, 0, 3, 0);
        assertMap("###AA#", "......", "......", "B.....");
        drag(Tool.POINTER, 3, 0, 3, 1);
        assertMap("###..#", "...AA.", "......", "B.....");
    }

    @Test
    void aDefenderIsRefusedInAWallAndRemovedByOne() {
        drag(Tool.BRUSH, 0, 0);
        box.paintWith(Ink.DEFENDER);
        drag(Tool.BRUSH, 0, 0);
        assertThat(refusals).singleElement().asString().contains("(0, 0) is in a wall");
        drag(Tool.BRUSH, 1, 1);
        drag(Tool.POINTER, 1, 1, 2, 2, 0, 0);
        assertMap("#.....", "......", "..1...", "......");
        box.paintWith(Ink.WALL);
        drag(Tool.BRUSH, 2, 2);
        assertThat(edited.committed().defenders()).isEmpty();
    }

    @Test
    void aRouteIsAddedToDraggedAndShortened() {
        box.paintWith(Ink.DEFENDER);
        drag(Tool.BRUSH, 0, 0);
        drag(Tool.ROUTE, 3, 0);
        drag(Tool.ROUTE, 3, 3);
        drag(Tool.ROUTE, 3, 3, 5, 3);
        click(new Press(new Cell(3, 0), true, false));
        assertThat(edited.committed().defenders().get(0).route()).containsExactly(new Waypoint(new Cell(5, 3), 0));
    }

    @Test
    void aSelectionMovesFlipsAndPastesWithWhatStandsInIt() {
        drag(Tool.BRUSH, 0, 0);
        box.paintWith(Ink.ENTRANCE);
        drag(Tool.BRUSH, 1, 1);
        drag(Tool.SELECT, 0, 0, 1, 1);
        drag(Tool.SELECT, 0, 0, 1, 2);
        assertMap("......", "......", ".#....", "..A...");
        box.flip(true);
        box.copy();
        box.paste();
        box.flip(false);
        click(new Press(new Cell(4, 0), false, false));
        assertMap("....B.", ".....#", "..#...", ".A....");
        box.crop();
        assertMap("A.", ".#");
    }

    @Test
    void theAreaToHoldIsMarkedAndRemoved() {
        drag(Tool.HOLD_AREA, 3, 1, 40, 2);
        assertThat(edited.committed().within()).containsExactly(new Rect(3, 1, 3, 2));
        click(new Press(new Cell(4, 2), true, false));
        assertThat(edited.committed().within()).isEmpty();
    }

    @Test
    void resizingKeepsEachCellsPlaceInItsSourceTool() {
        edited.apply(
                "source",
                room -> room.toBuilder()
                        .source(new Source("tiled", 0, 0, 16, 16))
                        .build());
        drag(Tool.BRUSH, 0, 0);
        edited.apply("resize", room -> new Cutout(room, new Rect(-2, -1, 4, 2)).asWholeMap());
        assertMap("....", "..#.");
        assertThat(edited.committed().source().orElseThrow().centreX(new Cell(2, 1)))
                .isEqualTo(8);
    }

    @Test
    void anyScribbleUndoesBackToTheOriginal() {
        Random random = new Random(7);
        Scenario original = edited.committed();
        for (int stroke = 0; stroke < 1500; stroke++) {
            box.ink.set(List.of(Ink.values()).get(random.nextInt(Ink.values().length)));
            drag(
                    List.of(Tool.values()).get(random.nextInt(Tool.values().length)),
                    random.ints(4, -2, 7).toArray());
            box.flip(random.nextBoolean());
        }
        assertThat(edited.committed()).isNotEqualTo(original);
        while (edited.status.get().undo().isPresent()) {
            edited.undo();
        }
        assertThat(edited.committed()).isEqualTo(original);
    }

    private void drag(Tool tool, int... points) {
        box.tool.set(tool);
        box.press(new Press(new Cell(points[0], points[1]), false, false));
        for (int i = 2; i < points.length; i += 2) {
            box.dragTo(new Cell(points[i], points[i + 1]));
        }
        box.release();
    }

    private void click(Press press) {
        box.press(press);
        box.release();
    }

    /** Entrances show as their letters, and defenders as their numbers. */
    private void assertMap(String... expected) {
        Scenario room = edited.committed();
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < room.grid().height(); y++) {
            StringBuilder row = new StringBuilder(room.grid().row(y));
            for (int x = 0; x < row.length(); x++) {
                int column = x;
                Owner.ENTRANCE
                        .indexAt(room, new Cell(x, y))
                        .ifPresent(place -> row.setCharAt(column, (char) ('A' + place)));
                Owner.DEFENDER
                        .indexAt(room, new Cell(x, y))
                        .ifPresent(place -> row.setCharAt(column, (char) ('1' + place)));
            }
            rows.add(row.toString());
        }
        assertThat(rows).containsExactly(expected);
    }
}
