package dev.heathold.sim.tick;

import dev.heathold.grid.work.Memo;
import dev.heathold.grid.world.WalkTable;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.defenders.HoldPositions;

/** What all the sieges of one room share, on any thread. Each part is worked out when first asked for. */
public record Commons(HoldPositions positions, Memo<WalkTable> zombieWalks, Memo<WalkTable> defenderWalks) {
    public static Commons of(Scenario room) {
        return new Commons(new HoldPositions(room), new Memo<>(), new Memo<>());
    }
}
