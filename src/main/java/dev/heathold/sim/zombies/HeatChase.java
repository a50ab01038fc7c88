package dev.heathold.sim.zombies;

import dev.heathold.grid.kernel.IntList;
import dev.heathold.heat.diffusion.FlatScent;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.field.RandomStream;

/** Climbs the defenders' scent, and wanders where there is none. */
final class HeatChase implements ChaseRule {
    final FlatScent scent;

    private final Battlefield field;
    private final RandomStream random;
    private final IntList zombieCells = new IntList();

    HeatChase(Battlefield field, FlatScent scent, RandomStream random) {
        this.field = field;
        this.scent = scent;
        this.random = random;
    }

    void advanceScent() {
        zombieCells.clear();
        for (int i = 0; i < field.zombies.size(); i++) {
            zombieCells.add(field.zombies.get(i).index);
        }
        scent.advance(field.hunted(), zombieCells);
    }

    @Override
    public int best(int index, int moves) {
        return scent.uphill(index, moves);
    }

    @Override
    public int choose(LiveZombie zombie, int moves) {
        int freeMoves = moves & field.grid.movesAt(zombie.index);
        if (freeMoves == 0 || !scent.isColdAround(zombie.index)) {
            zombie.wandering = Actor.NO_MOVE;
            return best(zombie.index, moves);
        }
        // Drawing anew each tick would favour straight moves, which are paid for sooner.
        if (zombie.wandering == Actor.NO_MOVE || ((freeMoves >> zombie.wandering) & 1) == 0) {
            int rest = freeMoves;
            for (int skipped = (int) (random.next() * Integer.bitCount(freeMoves)); skipped > 0; skipped--) {
                rest &= rest - 1;
            }
            zombie.wandering = Integer.numberOfTrailingZeros(rest);
        }
        return zombie.wandering;
    }
}
