package dev.heathold.sim.tick;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.Bot;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.SupplyView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.field.Pools;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** A run as one bot may see it. */
final class RunView implements SiegeView {
    private final Run run;
    private final Battlefield field;
    private final FlatGrid grid;
    private final List<LiveDefender> commanded;

    RunView(Run run, List<LiveDefender> commanded) {
        this.run = run;
        this.commanded = commanded;
        field = run.field;
        grid = field.grid;
    }

    @Override
    public Scenario scenario() {
        return run.played();
    }

    @Override
    public int tick() {
        return field.tick;
    }

    @Override
    public int wave() {
        return run.waves.clock.begun();
    }

    @Override
    public int kills() {
        return run.chronicle.kills;
    }

    @Override
    public int waiting() {
        return run.waves.waiting();
    }

    @Override
    public boolean isOver() {
        return run.outcome() != null;
    }

    @Override
    public boolean isLost() {
        return run.outcome() == Outcome.OVERRUN;
    }

    @Override
    public List<DefenderView> mine() {
        return those(commanded, defender -> defender.health > 0);
    }

    @Override
    public List<DefenderView> team() {
        return those(field.team, defender -> defender.health > 0 || defender.isDowned());
    }

    private static List<DefenderView> those(List<LiveDefender> defenders, Predicate<LiveDefender> wanted) {
        List<DefenderView> found = new ArrayList<>(defenders.size());
        for (LiveDefender defender : defenders) {
            if (wanted.test(defender)) {
                found.add(defender);
            }
        }
        return found;
    }

    @Override
    public List<ZombieView> zombies() {
        return new ArrayList<>(field.zombies);
    }

    @Override
    public List<BarrierView> barriers() {
        return Collections.unmodifiableList(field.terrain.barriers);
    }

    @Override
    public List<SupplyView> supplies() {
        return Collections.unmodifiableList(field.supplies);
    }

    @Override
    public List<Cell> pools() {
        return field.pools.cells();
    }

    @Override
    public int burn(Cell cell) {
        Pools.Pool pool = grid.contains(cell) ? field.pools.worstAt(grid.index(cell)) : null;
        return pool == null ? 0 : pool.damage();
    }

    @Override
    public List<Direction> moves(DefenderView defender) {
        LiveDefender own = field.team.get(defender.id());
        return FlatGrid.directions(own.health > 0 ? field.freeMoves(own) : 0);
    }

    @Override
    public boolean canMove(Cell from, Direction direction) {
        return field.terrain.forDefenders().flat().allows(from, direction);
    }

    @Override
    public boolean isFree(Cell cell) {
        return grid.isWalkable(cell) && !field.terrain.isOffLimits(grid.index(cell)) && field.isEmpty(grid.index(cell));
    }

    @Override
    public boolean sees(Cell from, Cell to) {
        return grid.contains(from)
                && grid.contains(to)
                && field.terrain.walled.sightFrom(grid.index(from)).sees(to.x() - from.x(), to.y() - from.y());
    }

    @Override
    public boolean canShoot(DefenderView defender, ZombieView zombie) {
        return zombie instanceof LiveZombie live && field.targeting.canShoot(field.team.get(defender.id()), live);
    }

    @Override
    public double walk(Cell from, Cell to) {
        return run.orders.walk(from, to);
    }

    @Override
    public double zombieWalk(Cell from, Cell to, double longest) {
        return field.terrain.breachable.walk(from, to, longest);
    }

    @Override
    public Tile tile(Cell cell) {
        return grid.source().tile(cell);
    }

    @Override
    public Cell cell(int x, int y) {
        return field.terrain.walled.cell(x, y);
    }

    @Override
    public int depth() {
        return run.depth;
    }

    @Override
    public boolean canPlayAhead() {
        return true;
    }

    @Override
    public double lead(Cell cell) {
        return grid.contains(cell) ? run.danger().walkTo(grid.index(cell)) : HORIZON;
    }

    @Override
    public int biters(Cell cell) {
        return grid.contains(cell) ? field.biters(grid.index(cell)) : 0;
    }

    @Override
    public double waysOut(Cell cell) {
        return grid.contains(cell) ? run.waysOut().from(grid.index(cell)) : 0;
    }

    @Override
    public List<Cell> positions() {
        return run.commons.positions();
    }

    @Override
    public SiegeView playAhead(Bot bot, int ticks, int dice) {
        return run.playAhead(bot, commanded, ticks, dice);
    }
}
