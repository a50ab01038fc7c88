package dev.heathold.game;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Tile;
import dev.heathold.heat.DangerMap;
import dev.heathold.heat.Scent;
import dev.heathold.heat.ScentSource;
import dev.heathold.scenario.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** All that a game may call in a frame, with 200 monsters that never settle, for the tests and the benchmarks. */
public final class GameFrame implements Runnable {
    public static final PositionQuery COVER = PositionQuery.within(8)
            .atLeast(PositionTest.LEAD, 0)
            .preferLow(PositionTest.EXPOSURE, 3)
            .preferHigh(PositionTest.THREAT_WALK, 2)
            .preferHigh(PositionTest.FRIENDS_IN_SIGHT, 1)
            .preferLow(PositionTest.WALK, 1);

    private final LiveGrid level;
    private final Navigator navigator;
    private final Crowd monsters;
    private final Crowd squad;
    private final Scent scent;
    private final ScentSource decoy;
    private final DangerMap danger;
    private final DistanceMap distance;
    private final FleeMap flee;
    private final PositionQuery query;
    private final List<Cell> floor;
    private final List<Cell> cells = new ArrayList<>();
    private final Random random = new Random(1);
    private int frame;

    public GameFrame(Grid grid) {
        level = new LiveGrid(grid);
        navigator = new Navigator(level);
        floor = Rooms.walkable(grid);
        monsters = new Crowd(level);
        squad = new Crowd(level);
        monsters.addAll(Stream.generate(this::anyCell).limit(200).toList());
        squad.addAll(Stream.generate(this::anyCell).limit(4).toList());
        scent = new Scent(level);
        decoy = scent.addDecoy(anyCell(), 20);
        scent.addTarget(anyCell(), 2);
        danger = new DangerMap(Model.CONSERVED, level);
        distance = new DistanceMap(level);
        flee = new FleeMap(level);
        query = COVER.preferLow(PositionTest.reading("danger", danger), 1);
    }

    private Cell anyCell() {
        return floor.get(random.nextInt(floor.size()));
    }

    @Override
    public void run() {
        frame++;
        Cell door = floor.get(frame / 2 * 7919 % floor.size());
        level.set(door, frame % 2 == 0 ? Tile.WALL : Tile.FLOOR);
        if (frame % 10 == 0) {
            scent.makeNoise(squad.get(0), 5, 15, 20);
            decoy.moveTo(anyCell());
            squad.set(0, anyCell());
        }
        scent.advance(squad, monsters);
        for (int monster = frame % 5; monster < monsters.size(); monster += 5) {
            Direction way = navigator.uphill(scent, monsters.get(monster), monsters);
            List<Direction> moves = navigator.moves(monsters.get(monster));
            monsters.step(monster, way != null || moves.isEmpty() ? way : moves.get(random.nextInt(moves.size())));
        }
        danger.updateFrom(monsters);
        distance.update(squad, 20);
        flee.update(squad, 20);
        monsters.step(0, navigator.downhill(flee, monsters.get(0), monsters));
        navigator.findCellsInView(squad.get(0), 10, cells);
        List<Spot> spots = navigator.findSpots(query, squad.get(1), monsters, squad, 3);
        if (!spots.isEmpty() && navigator.findPath(squad.get(1), spots.get(0).cell(), cells) && !cells.isEmpty()) {
            squad.set(1, cells.get(0));
        }
    }
}
