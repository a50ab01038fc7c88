package dev.heathold.bots;

import dev.heathold.bots.tactics.Intent;
import dev.heathold.game.Crowd;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Steps;
import dev.heathold.grid.world.WaysOut;
import dev.heathold.grid.world.World;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's world as a bot sees a siege. It has no waves, barriers, pools or supplies. */
final class SkirmishView implements SiegeView {
    private final Skirmish skirmish;
    private final World world;
    private final FlatGrid grid;
    private final Crowd crowd;
    private final Flood danger;
    private final WaysOut waysOut;
    private final List<DefenderView> team = new ArrayList<>();
    private final List<DefenderView> mine = new ArrayList<>();
    private final List<ZombieView> zombies = new ArrayList<>();
    private final List<DefenderView> shownTeam = Collections.unmodifiableList(team);
    private final List<DefenderView> shownMine = Collections.unmodifiableList(mine);
    private final List<ZombieView> shownZombies = Collections.unmodifiableList(zombies);
    private boolean isDangerLaid;
    private @Nullable Scenario scenario;
    private long scenarioRevision;

    SkirmishView(Skirmish skirmish) {
        this.skirmish = skirmish;
        world = World.of(skirmish.level);
        world.reserve();
        grid = world.flat();
        crowd = new Crowd(skirmish.level);
        danger = new Flood(grid).reserve();
        waysOut = new WaysOut(grid, this::leadAt);
    }

    /** Takes in where everybody is now. */
    void look() {
        team.clear();
        mine.clear();
        zombies.clear();
        while (!crowd.isEmpty()) {
            crowd.remove(crowd.size() - 1);
        }
        for (int i = 0; i < skirmish.fighters.size(); i++) {
            Fighter fighter = skirmish.fighters.get(i);
            if (fighter.isPlayer || fighter.isDowned()) {
                settle(fighter);
            }
            team.add(fighter);
            if (!fighter.isPlayer && !fighter.isDowned()) {
                mine.add(fighter);
            }
        }
        for (int i = 0; i < skirmish.monsters.size(); i++) {
            if (skirmish.monsters.get(i).health > 0) {
                settle(skirmish.monsters.get(i));
                zombies.add(skirmish.monsters.get(i));
                crowd.add(skirmish.monsters.get(i).at);
            }
        }
        isDangerLaid = false;
    }

    /** A game's bodies brush against walls. One that is in a wall or in cover counts as on the open cell beside it that is nearest to its last. */
    private void settle(Body body) {
        Cell cell = body.at;
        for (int move = 0; move < 8 && !grid.isWalkable(cell); move++) {
            Cell side = beside(cell, move);
            if (grid.isWalkable(side)
                    && (body.at.equals(cell)
                            || side.squaredDistanceTo(body.settledAt) < body.at.squaredDistanceTo(body.settledAt))) {
                body.at = side;
            }
        }
        body.settledAt = body.at;
    }

    /** Returns the free move that leaves the shortest walk to the leader, or with none to the fighter's post. */
    private @Nullable Direction wayOut(Fighter fighter, int free) {
        Cell goal = fighter.post();
        for (int i = team.size() - 1; i >= 0; i--) {
            goal = team.get(i).leads() ? team.get(i).at() : goal;
        }
        Direction best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int rest = free; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            double walk = walk(beside(fighter.at, move), goal);
            if (best == null || walk < least) {
                best = FlatGrid.direction(move);
                least = walk;
            }
        }
        return best;
    }

    /** Returns the move that carries out a fighter's intent. One that a door has closed on steps out. */
    @Nullable
    Direction stepFor(Fighter fighter) {
        int index = grid.index(fighter.at);
        int free = freeMoves(fighter.at);
        Intent intent = fighter.intent;
        if (!grid.isWalkableAt(index)) {
            return wayOut(fighter, free);
        } else if (intent.action == Action.GO_TO
                && intent.cell != null
                && Double.isFinite(walk(fighter.at, intent.cell))) {
            int move = Steps.downhill(world.toward(grid.index(intent.cell)), index, free);
            return move == Steps.NONE ? null : FlatGrid.direction(move);
        }
        return intent.direction != null && canMove(fighter.at, intent.direction) ? intent.direction : null;
    }

    private int freeMoves(Cell from) {
        int moves = grid.movesOutOf(grid.index(from));
        for (int move = 0; move < 8; move++) {
            moves &= isFree(beside(from, move)) ? ~0 : ~(1 << move);
        }
        return moves;
    }

    private Cell beside(Cell from, int move) {
        return cell(
                from.x() + FlatGrid.direction(move).dx(),
                from.y() + FlatGrid.direction(move).dy());
    }

    /** It has the map alone, and is made anew after an edit. */
    @Override
    public Scenario scenario() {
        if (scenario == null || scenarioRevision != world.revision()) {
            scenario = Scenario.of(skirmish.level.toGrid());
            scenarioRevision = world.revision();
        }
        return scenario;
    }

    @Override
    public int tick() {
        return (int) skirmish.ticks;
    }

    @Override
    public int wave() {
        return 1;
    }

    @Override
    public int kills() {
        return 0;
    }

    @Override
    public int waiting() {
        return 0;
    }

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public boolean isLost() {
        return false;
    }

    @Override
    public List<DefenderView> mine() {
        return shownMine;
    }

    @Override
    public List<DefenderView> team() {
        return shownTeam;
    }

    @Override
    public List<ZombieView> zombies() {
        return shownZombies;
    }

    @Override
    public List<BarrierView> barriers() {
        return List.of();
    }

    @Override
    public List<SupplyView> supplies() {
        return List.of();
    }

    @Override
    public List<Cell> pools() {
        return List.of();
    }

    @Override
    public int burn(Cell cell) {
        return 0;
    }

    @Override
    public Tile tile(Cell cell) {
        return skirmish.level.tile(cell);
    }

    @Override
    public Cell cell(int x, int y) {
        return world.cell(x, y);
    }

    @Override
    public List<Direction> moves(DefenderView defender) {
        return FlatGrid.directions(defender.isDowned() ? 0 : freeMoves(defender.at()));
    }

    @Override
    public boolean canMove(Cell from, Direction direction) {
        return grid.allows(from, direction);
    }

    @Override
    public boolean isFree(Cell cell) {
        boolean isFree = grid.isWalkable(cell) && !crowd.contains(cell);
        for (int i = 0; isFree && i < team.size(); i++) {
            isFree = !team.get(i).at().equals(cell);
        }
        return isFree;
    }

    @Override
    public boolean sees(Cell from, Cell to) {
        return grid.sees(from, to);
    }

    @Override
    public boolean canShoot(DefenderView defender, ZombieView zombie) {
        return zombie.health() > 0 && grid.sees(defender.at(), zombie.at(), defender.range());
    }

    @Override
    public double walk(Cell from, Cell to) {
        return world.walk(from, to);
    }

    @Override
    public double zombieWalk(Cell from, Cell to, double longest) {
        return world.walk(from, to, longest);
    }

    @Override
    public double lead(Cell cell) {
        return grid.contains(cell) ? leadAt(grid.index(cell)) : HORIZON;
    }

    private double leadAt(int index) {
        if (!isDangerLaid) {
            isDangerLaid = true;
            danger.clear();
            for (int i = 0; i < crowd.size(); i++) {
                danger.addBody(grid.index(crowd.get(i)));
            }
        }
        return danger.walkUpTo(index, HORIZON);
    }

    @Override
    public int biters(Cell cell) {
        int biters = 0;
        for (int moves = grid.contains(cell) ? grid.movesAt(grid.index(cell)) : 0; moves != 0; moves &= moves - 1) {
            biters += crowd.contains(beside(cell, Integer.numberOfTrailingZeros(moves))) ? 1 : 0;
        }
        return biters;
    }

    @Override
    public double waysOut(Cell cell) {
        return grid.contains(cell) ? waysOut.from(grid.index(cell)) : 0;
    }

    /** The score needs entrances, which a game doesn't name. */
    @Override
    public List<Cell> positions() {
        return List.of();
    }

    @Override
    public int depth() {
        return 0;
    }

    @Override
    public boolean canPlayAhead() {
        return false;
    }

    @Override
    public SiegeView playAhead(Bot bot, int ticks, int dice) {
        throw new UnsupportedOperationException(
                "A skirmish can't play ahead, since only the game knows its rules. Ask canPlayAhead first.");
    }
}
