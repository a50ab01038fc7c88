package dev.heathold.sim;

import dev.heathold.grid.IntList;
import dev.heathold.heat.Scent;

/** Climbs the defenders' scent, and wanders where there is none. */
final class HeatHunt implements Hunt {
    final Scent scent;

    private final Battlefield field;
    private final Dice dice;
    private final IntList guardCells = new IntList();
    private final IntList zombieCells = new IntList();

    HeatHunt(Battlefield field, Scent scent, Dice dice) {
        this.field = field;
        this.scent = scent;
        this.dice = dice;
    }

    @Override
    public void prepare() {
        scent.advance(
                Battlefield.indicesOf(field.guards, guardCells), Battlefield.indicesOf(field.zombies, zombieCells));
    }

    @Override
    public int best(int index, int moves) {
        return scent.uphill(index, moves);
    }

    @Override
    public int choose(Zombie zombie, int freeMoves) {
        if (freeMoves == 0 || !scent.isColdAround(zombie.index)) {
            zombie.wandering = Actor.NO_MOVE;
            return best(zombie.index, freeMoves);
        }
        // Drawing anew each tick would favour straight moves, which are paid for sooner.
        if (zombie.wandering == Actor.NO_MOVE || ((freeMoves >> zombie.wandering) & 1) == 0) {
            int rest = freeMoves;
            for (int skipped = (int) (dice.next() * Integer.bitCount(freeMoves)); skipped > 0; skipped--) {
                rest &= rest - 1;
            }
            zombie.wandering = Integer.numberOfTrailingZeros(rest);
        }
        return zombie.wandering;
    }
}
