package dev.heathold;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The players' ground by a plain flood fill, which shares no code with the product and judges its answers. */
public final class PlainGround {
    private PlainGround() {}

    public static Set<Cell> of(Scenario room, List<Cell> start, int wave) {
        Set<Cell> shut = new HashSet<>(room.entranceCells());
        for (Barrier barrier : room.barriers()) {
            int opens = barrier.get(Barrier.OPENS_AT_WAVE);
            if (barrier.get(Barrier.WINDOW) || !(barrier.get(Barrier.DOOR) || (opens > 0 && opens <= wave))) {
                shut.addAll(barrier.cells());
            }
        }
        Set<Cell> ground = new TreeSet<>(start);
        Deque<Cell> front = new ArrayDeque<>(start);
        while (!front.isEmpty()) {
            Cell cell = front.remove();
            for (Cell next : List.of(cell.plus(1, 0), cell.plus(-1, 0), cell.plus(0, 1), cell.plus(0, -1))) {
                if (room.grid().tile(next).isWalkable() && !shut.contains(next) && ground.add(next)) {
                    front.add(next);
                }
            }
        }
        return ground;
    }
}
