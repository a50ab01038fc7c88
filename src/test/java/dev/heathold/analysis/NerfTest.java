package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.analysis.nerf.WeakPoints;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NerfTest {
    private static final Sampling QUICK = Sampling.ofRuns(6);

    /** The east room is reached only by a rough door. */
    private static final Scenario KEEP = Drawn.set(
            Rooms.drawn(
                    "#################",
                    "E.......#.......#",
                    "#.......#.......#",
                    "#.......~......D#",
                    "#.......#......D#",
                    "E.......#.......#",
                    "#################"),
            "waves.growth=3 maxTicks=900");

    private static Nerf nerf(Nerf.Aim aim, Workers workers) {
        return Nerf.of(Analysis.of(KEEP), Nerf.lineupOf(KEEP), aim, QUICK, workers);
    }

    @Test
    void itWeakensTheDominantSpotAndAgreesWithAFreshLookAtTheEditedRoom() {
        Nerf nerf = nerf(Nerf.Aim.DOMINANT, Workers.single());
        Nerf.Step last = nerf.edits().get(nerf.edits().size() - 1);
        assertThat(nerf.camps().isDominated()).as("%s", nerf.camps().ranked()).isTrue();
        assertThat(nerf.spotShare(last)).isLessThan(-0.1);
        assertThat(last.camps().dominance().mean())
                .isLessThan(nerf.camps().dominance().mean());
        assertThat(Camps.of(Analysis.of(nerf.nerfed()), Nerf.lineupOf(nerf.nerfed()), QUICK, Workers.of(3))
                        .ranked())
                .isEqualTo(last.camps().ranked());
    }

    @Test
    void eachEditWeakensANamedSpotEvenFromFewSieges() {
        int edits = 0;
        for (int seed = 1; seed <= 8; seed++) {
            Nerf nerf = Nerf.of(
                    Analysis.of(KEEP),
                    Nerf.lineupOf(KEEP),
                    Nerf.Aim.DOMINANT.at(new Cell(13, 2)),
                    new Sampling(100L * seed, 1, Sampling.ALL_CELLS),
                    Workers.single());
            double before = nerf.held().waves().mean();
            for (Nerf.Step step : nerf.edits()) {
                assertThat(step.held().waves().mean()).as("seed %d", seed).isLessThan(before);
                before = step.held().waves().mean();
                edits++;
            }
        }
        assertThat(edits).isPositive();
    }

    @Test
    void itKeepsToTheNamedSpotAndTheKindsAllowed() {
        Cell named = new Cell(13, 2);
        Nerf nerf = nerf(new Nerf.Aim(Optional.of(named), 1, Set.of(MapEdit.Kind.ROUGH)), Workers.single());
        assertThat(nerf.spot()).hasSize(2).contains(named);
        assertThat(nerf.edits())
                .extracting(Nerf.Step::edit)
                .containsExactly(new MapEdit(MapEdit.Kind.ROUGH, List.of(new Cell(8, 3))));
        assertThatThrownBy(() -> nerf(Nerf.Aim.DOMINANT.at(new Cell(8, 1)), Workers.single()))
                .hasMessageContaining("can't hold (8, 1)");
    }

    @Test
    void anEntranceIsNeverAdvisedWhereInnerWallsMeet() {
        Scenario house = Rooms.drawn(
                "###############",
                "E.............#",
                "#.............#",
                "##.#########.##",
                "#......#......#",
                "#......#......#",
                "#......#......#",
                "#......#......#",
                "###############");

        assertThat(new WeakPoints(house, List.of(new Cell(13, 1))).of(MapEdit.Kind.ENTRANCE, 99))
                .map(edit -> edit.cells().get(0))
                .isNotEmpty()
                .allMatch(cell -> cell.x() % 14 == 0 || cell.y() % 8 == 0);
    }

    @Test
    void onlyAnEntranceBreaksTheOuterWallAndNeverBesideTheTeam() {
        WeakPoints weak = new WeakPoints(KEEP, List.of(new Cell(15, 3)));
        assertThat(weak.of(MapEdit.Kind.OPEN, 99))
                .isNotEmpty()
                .allMatch(edit -> edit.cells().get(0).x() == 8);
        assertThat(weak.of(MapEdit.Kind.ENTRANCE, 99))
                .isNotEmpty()
                .allMatch(edit ->
                        edit.cells().get(0).x() == 0 || edit.cells().get(0).y() % 6 == 0)
                .allMatch(edit -> edit.cells().get(0).squaredDistanceTo(new Cell(15, 3)) > 16);
    }
}
