package dev.heathold.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.RowSight;
import dev.heathold.grid.kernel.SightLines;
import dev.heathold.grid.kernel.TileBits;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SightTest {
    private static boolean cornersSeeEachOther(String... rows) {
        Grid grid = Grid.parse(rows);
        return Sight.isClear(grid, new Cell(0, 0), new Cell(grid.width() - 1, grid.height() - 1));
    }

    @Test
    void passesCoverAndRoughGroundButNotWalls() {
        assertThat(cornersSeeEachOther(".o~.")).isTrue();
        assertThat(cornersSeeEachOther(".#..")).isFalse();
    }

    @Test
    void passesOneWallsCornerButNotBetweenTwo() {
        assertThat(cornersSeeEachOther(".#", "..")).isTrue();
        assertThat(cornersSeeEachOther(".#", "#.")).isFalse();
    }

    @Test
    void aLineBetweenTwoCellsLeansToOneSideThroughout() {
        assertThat(cornersSeeEachOther(".#.", "...")).isTrue();
        assertThat(cornersSeeEachOther("...", ".#.")).isTrue();
        assertThat(cornersSeeEachOther(".#...", ".....", "...#.")).isFalse();
    }

    @Test
    void isSymmetric() {
        List<String> oneWay = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            Grid grid = Rooms.noise(seed, 15, 12, 0).grid();
            List<Cell> cells = Rooms.walkable(grid);
            cells.forEach(a -> cells.stream()
                    .filter(b -> Sight.isClear(grid, a, b) != Sight.isClear(grid, b, a))
                    .forEach(b -> oneWay.add(a + " and " + b)));
        }
        assertThat(oneWay).isEmpty();
    }

    @Test
    void aRowOfViewersSeesWhatEachSeesAlone() {
        List<String> differences = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
            Grid grid = Rooms.noise(seed, 60 + 11 * seed, 9, 0).grid();
            double range = 2.5 + 1.5 * seed;
            RowSight row = new RowSight(new SightLines(range), new TileBits(FlatGrid.of(grid)), seed);
            for (Cell viewer : Rooms.walkable(grid)) {
                int first = Math.max(0, viewer.x() - (viewer.x() * 7 + viewer.y()) % 64);
                row.lookFrom(first, viewer.y());
                boolean seesCover = false;
                for (int spot = 0; spot < 31 * 31; spot++) {
                    int dx = spot % 31 - 15;
                    int dy = spot / 31 - 15;
                    boolean sees = Math.hypot(dx, dy) <= range && Sight.isClear(grid, viewer, viewer.plus(dx, dy));
                    seesCover |= sees && grid.tile(viewer.plus(dx, dy)) == Tile.COVER;
                    if (row.sees(viewer.x() - first, dx, dy) != sees) {
                        differences.add("seed " + seed + ": " + viewer + " to " + viewer.plus(dx, dy));
                    }
                }
                assertThat(row.seesCover(viewer.x() - first)).isEqualTo(seesCover);
            }
        }
        assertThat(differences).isEmpty();
    }
}
