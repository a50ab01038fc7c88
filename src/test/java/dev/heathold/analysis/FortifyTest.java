package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.analysis.fortify.BuildingSite;
import dev.heathold.analysis.fortify.MinimumCut;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class FortifyTest {
    private static final Sampling QUICK = Sampling.ofRuns(6);
    private static final Scenario HALL = Drawn.set(
            Rooms.drawn("......#.....", "E...........", "..........DD", "E...........", "......#....."),
            "waves.growth=4");

    private static Fortification advise(Scenario room, Supplies supplies) {
        return Fortification.of(Analysis.of(room), supplies, QUICK, Workers.single());
    }

    @Test
    void adviceHelpsOnOtherSeedsAndIsTheSameOnAnyThreads() {
        Supplies cover = Supplies.of(Material.COVER, 3);
        Fortification advice = advise(HALL, cover);
        assertThat(Batch.play(advice.fortified(), 777, 60, Workers.single())
                        .wavesOver(Batch.play(HALL, 777, 60, Workers.single()))
                        .low())
                .isPositive();
        assertThat(advice.after())
                .isEqualTo(Batch.play(
                                advice.fortified(), QUICK.seed(), advice.after().runs(), Workers.single())
                        .measure());
        assertThat(Fortification.of(Analysis.of(HALL), cover, QUICK, Workers.of(3)))
                .isEqualTo(advice);
    }

    @Test
    void noEntranceIsCutOffFromAnyMemberThoughTheBudgetWouldDo() {
        Scenario room = advise(HALL, Supplies.of(Material.COVER, 6)).fortified();
        room.entranceCells()
                .forEach(door -> room.defenders()
                        .forEach(member -> assertThat(Distance.from(room.grid(), List.of(door))
                                        .get(member.at()))
                                .isFinite()));
    }

    @Test
    void aCorridorMayBeClosedOnlyByWhatEveryZombieCanBreak() {
        Scenario corridor = Rooms.drawn("E...D");
        List<Cell> middle = List.of(new Cell(2, 0));
        Supplies boards = Supplies.of(Material.BARRIER, 1);
        assertThat(new BuildingSite(corridor, boards).allows(middle)).isTrue();
        assertThat(new BuildingSite(Drawn.set(corridor, "zombie.smash=0"), boards).allows(middle))
                .isFalse();
        assertThat(new BuildingSite(
                                corridor,
                                new Supplies(Material.BARRIER, 1, List.of(), false, List.of(Barrier.HEALTH.is(0))))
                        .allows(middle))
                .isFalse();
        Fortification none = advise(corridor, Supplies.of(Material.WALL, 2));
        assertThat(none.cells()).isEmpty();
        assertThat(none.ending()).isEqualTo(Fortification.Ending.NO_MORE_GAIN);
    }

    @Test
    void aGateThatOpensLateIsNoWayRound() {
        Scenario room = Rooms.drawn("E...D", ".###.", ".....")
                .withBarriers(List.of(
                        Barrier.of(List.of(new Cell(2, 2)), Barrier.HEALTH.is(0), Barrier.OPENS_AT_WAVE.is(50))));
        assertThat(new BuildingSite(room, Supplies.of(Material.WALL, 1)).allows(List.of(new Cell(2, 0))))
                .isFalse();
    }

    @Test
    void anInterruptionStopsItAtTheNextSiege() {
        AtomicInteger reports = new AtomicInteger();
        Workers stopping = Workers.single().reportingTo((stage, done, total) -> {
            if (stage.startsWith("Cell") && reports.incrementAndGet() == 5) {
                Thread.currentThread().interrupt();
            }
        });
        assertThatThrownBy(() -> Fortification.of(Analysis.of(HALL), Supplies.of(Material.WALL, 6), QUICK, stopping))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(reports).hasValue(5);
    }

    @Test
    void itKeepsToItsArea() {
        Rect area = new Rect(5, 0, 3, 5);
        assertThat(advise(HALL, new Supplies(Material.BARRIER, 3, List.of(area), false, List.of()))
                        .cells())
                .isNotEmpty()
                .allMatch(step -> area.contains(step.cell().x(), step.cell().y()));
    }

    @Test
    void itStopsWhenTheTeamHoldsToTheLimit() {
        Fortification advice = advise(Drawn.set(HALL, "maxTicks=50"), Supplies.of(Material.WALL, 3));
        assertThat(advice.ending()).isEqualTo(Fortification.Ending.HOLDS_TO_THE_LIMIT);
        assertThat(advice.cells()).isEmpty();
    }

    @Test
    void aTeamByTheDoorMovesOnlyOnRequest() {
        Scenario exposed = HALL.withDefenders(List.of(Defender.at(1, 1), Defender.at(1, 3)));
        assertThat(advise(exposed, Supplies.of(Material.WALL, 1)).fortified().defenders())
                .isEqualTo(exposed.defenders());
        Fortification moved = advise(exposed, new Supplies(Material.WALL, 1, List.of(), true, List.of()));
        assertThat(moved.move().orElseThrow().gain().low()).isPositive();
        assertThat(moved.fortified().defenders()).allMatch(member -> member.at().x() > 3);
    }

    @Test
    void aMinimumCutPartsTheTwoSidesAndNoFewerCellsDo() {
        int cuts = 0;
        for (int seed = 0; seed < 40; seed++) {
            Grid grid = Rooms.noise(seed, 6, 5, 0).grid();
            List<Cell> floor = Rooms.walkable(grid);
            Cell inside = floor.get(0);
            Cell outside = floor.get(floor.size() - 1);
            List<Cell> free = floor.subList(1, floor.size() - 1).stream()
                    .filter(cell -> cell.squaredDistanceTo(inside) > 1)
                    .toList();
            Predicate<List<Cell>> parts = cells -> !Double.isFinite(Distance.from(
                            Supplies.of(Material.WALL, 1)
                                    .builtIn(Scenario.of(grid), cells)
                                    .grid(),
                            List.of(inside))
                    .get(outside));
            List<Cell> cut = MinimumCut.between(grid, List.of(inside), List.of(outside), free::contains, 3);
            if (!cut.isEmpty()) {
                cuts++;
                assertThat(cut).matches(cells -> parts.test(List.copyOf(cells))).isSubsetOf(free);
                assertThat(cut.size() > 1 && free.stream().map(List::of).anyMatch(parts))
                        .isFalse();
                assertThat(cut.size() > 2
                                && free.stream()
                                        .anyMatch(one -> free.stream().anyMatch(two -> parts.test(List.of(one, two)))))
                        .isFalse();
            }
        }
        assertThat(cuts).isGreaterThan(20);
    }
}
