package dev.heathold.analysis.nerf;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Circles;
import dev.heathold.analysis.MapEdit;
import dev.heathold.analysis.Sampling;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.PlayersGround;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.tactics.Loop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds where cover would break the loop that wins a level, and cut nobody off from anywhere. */
final class LoopBreaker {
    private static final int WIDEST = 6;
    private static final int TRIED = 3;

    /** Cuts this near each other would do the same. */
    private static final double APART = 5;

    /** The edit that was chosen, with the room and its loops after it. */
    record Broken(MapEdit edit, Analysis room, Circles circles) {}

    private LoopBreaker() {}

    /** Returns the cut that leaves the best loop weakest, if that is weaker by more than the margin that makes a winner. */
    static Optional<Broken> of(Analysis room, Circles circles, List<Cell> spot, Sampling sampling, Workers workers) {
        return circles.winner()
                .flatMap(winner -> cutsOf(winner.loop(), circles.room(), spot).stream()
                        .map(edit -> {
                            Analysis edited = room.then(edit.applyTo(room.scenario()));
                            return new Broken(edit, edited, Circles.of(edited, sampling, workers));
                        })
                        .filter(broken -> Camps.DOMINANT * wavesOf(broken.circles) < wavesOf(circles))
                        .min(Comparator.comparingDouble(broken -> wavesOf(broken.circles))));
    }

    static double wavesOf(Circles circles) {
        return circles.best().map(lap -> lap.held().waves().mean()).orElse(0.0);
    }

    private static List<MapEdit> cutsOf(Loop loop, Scenario room, List<Cell> spot) {
        Set<Cell> taken = new HashSet<>(room.entranceCells());
        taken.addAll(spot);
        taken.addAll(room.playersGround().start());
        room.barriers().forEach(barrier -> taken.addAll(barrier.cells()));
        room.supplies().forEach(supply -> taken.add(supply.at()));
        room.defenders().forEach(defender -> {
            taken.add(defender.at());
            defender.route().forEach(stop -> taken.add(stop.to()));
        });
        List<MapEdit> cuts = new ArrayList<>();
        for (List<Cell> cells : loop.crossings()) {
            MapEdit cut = new MapEdit(MapEdit.Kind.BLOCK, cells);
            if (cuts.size() < TRIED
                    && cells.size() <= WIDEST
                    && cells.stream().noneMatch(taken::contains)
                    && cuts.stream()
                            .allMatch(other -> other.cells().get(0).squaredDistanceTo(cells.get(0)) >= APART * APART)
                    && keepsEveryWay(room, cut)) {
                cuts.add(cut);
            }
        }
        return cuts;
    }

    /** Returns whether, at each stage, players and zombies can still get to all that they could. */
    private static boolean keepsEveryWay(Scenario room, MapEdit cut) {
        Scenario edited = cut.applyTo(room);
        return room.openings().stages().stream().allMatch(wave -> {
                    PlayersGround before = room.atWave(wave).playersGround();
                    PlayersGround after = edited.atWave(wave).playersGround();
                    FlatGrid grid = FlatGrid.of(edited.grid());
                    return grid.walkable().stream()
                                    .mapToObj(grid::cellAt)
                                    .allMatch(cell -> before.contains(cell) == after.contains(cell))
                            && Connectivity.working(room.atWave(wave))
                                    .equals(Connectivity.working(edited.atWave(wave)));
                })
                && Connectivity.forZombiesInTheEnd(edited).count()
                        == Connectivity.forZombiesInTheEnd(room).count();
    }
}
