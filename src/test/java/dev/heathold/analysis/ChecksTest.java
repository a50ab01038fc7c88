package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.heathold.Rooms;
import dev.heathold.analysis.Warning.Kind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private static List<Warning> warningsOf(String... rows) {
        return Analysis.of(Rooms.drawn(rows)).warnings(Workers.single());
    }

    @Test
    void aSoundRoomHasNone() {
        assertThat(warningsOf("E.o..", ".....", "..#.E")).isEmpty();
    }

    @Test
    void aRoomWithNoEntranceHasOnlyThatOne() {
        assertThat(warningsOf("..#..")).extracting(Warning::kind).containsExactly(Kind.NO_ENTRANCE);
    }

    @Test
    void anEntranceIsSealedIfItLeadsNowhereOrToNoDefender() {
        assertThat(warningsOf("E.........#E"))
                .extracting(Warning::kind, Warning::cell)
                .containsExactly(tuple(Kind.SEALED_ENTRANCE, new Cell(11, 0)));
        assertThat(warningsOf("E....#.D..E"))
                .extracting(Warning::kind, Warning::cell)
                .containsExactly(tuple(Kind.SEALED_ENTRANCE, new Cell(0, 0)));
    }

    @Test
    void aSlantingWallAndAPairOfPillarsAreNoDiagonalGaps() {
        Scenario slant = Rooms.drawn("E#....", "..#...", "...#..", "....#.", "......");
        Scenario pillars = Rooms.drawn("E....", ".#...", "..#..", ".....");
        for (Scenario room : List.of(slant, pillars)) {
            assertThat(Analysis.of(room).warnings(Workers.single()))
                    .extracting(Warning::kind)
                    .doesNotContain(Kind.DIAGONAL_GAP);
        }
    }

    @Test
    void aDiagonalGapSealsAPocket() {
        assertThat(warningsOf("E.##", "..##", "##.."))
                .extracting(Warning::kind, Warning::cell)
                .containsExactly(
                        tuple(Kind.UNREACHABLE_POCKET, new Cell(2, 2)), tuple(Kind.DIAGONAL_GAP, new Cell(1, 1)));
    }

    @Test
    void aCampingSpotNeedsSightAndRange() {
        assertThat(warningsOf("E..o.."))
                .extracting(Warning::kind, Warning::cell)
                .contains(tuple(Kind.CAMPING_SPOT, new Cell(4, 0)));
        assertThat(warningsOf("E..#..")).extracting(Warning::kind).containsExactly(Kind.UNREACHABLE_POCKET);
        assertThat(warningsOf("E.oooooooooo..")).extracting(Warning::kind).containsExactly(Kind.UNREACHABLE_POCKET);
    }

    @Test
    void aLongListOfOneKindIsCutAndCounted() {
        assertThat(warningsOf("E.#" + ".#".repeat(30)))
                .hasSize(21)
                .last()
                .extracting(Warning::message)
                .isEqualTo("more unreachable pockets, not listed: 10");
    }
}
