package dev.heathold.bench;

import dev.heathold.Rooms;
import dev.heathold.game.Crowd;
import dev.heathold.game.DistanceMap;
import dev.heathold.game.FleeMap;
import dev.heathold.game.GameFrame;
import dev.heathold.game.Navigator;
import dev.heathold.game.PositionQuery;
import dev.heathold.game.PositionTest;
import dev.heathold.game.Spot;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Tile;
import dev.heathold.heat.DangerMap;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What a game calls in a frame, on 256² with 200 monsters. A call from one place is the mean over 64 of them. */
@State(Scope.Benchmark)
public class Playing {
    private static final int MONSTERS = 200;
    private static final int PLACES = 64;

    @Param
    public Terrain terrain;

    private final List<Cell> cells = new ArrayList<>();
    private final Random random = new Random(1);
    private LiveGrid level;
    private Navigator navigator;
    private Crowd monsters;
    private List<Cell> places;
    private List<List<Cell>> hordes;
    private DangerMap danger;
    private DistanceMap distance;
    private FleeMap flee;
    private PositionQuery cover;
    private int calls;

    @Setup
    public void populate() {
        Scenario room = terrain.room(256, MONSTERS + PLACES);
        level = new LiveGrid(room.grid());
        navigator = new Navigator(level);
        monsters = new Crowd(level);
        monsters.addAll(room.entranceCells().subList(0, MONSTERS));
        places = List.copyOf(room.entranceCells().subList(MONSTERS, MONSTERS + PLACES));
        List<Cell> floor = Rooms.walkable(room.grid());
        hordes = places.stream().map(place -> hordeAround(place, floor)).toList();
        danger = new DangerMap(Model.CONSERVED, level);
        danger.updateFrom(monsters);
        distance = new DistanceMap(level);
        flee = new FleeMap(level);
        cover = GameFrame.COVER.preferLow(PositionTest.reading("danger", danger), 1);
    }

    /** Puts every monster from 6 to 16 cells away. */
    private List<Cell> hordeAround(Cell place, List<Cell> floor) {
        List<Cell> ring = floor.stream()
                .filter(cell -> cell.squaredDistanceTo(place) >= 36 && cell.squaredDistanceTo(place) <= 256)
                .toList();
        return random.ints(MONSTERS, 0, ring.size()).mapToObj(ring::get).toList();
    }

    private Cell nextPlace() {
        return places.get(calls++ % PLACES);
    }

    @Benchmark
    public List<Spot> query() {
        return navigator.findSpots(cover, nextPlace(), monsters, places, 3);
    }

    @Benchmark
    public List<Spot> queryInAHorde() {
        List<Cell> horde = hordes.get(calls % PLACES);
        return navigator.findSpots(cover, nextPlace(), horde, places, 3);
    }

    @Benchmark
    public void edit() {
        Cell door = nextPlace();
        level.set(door, level.tile(door) == Tile.WALL ? Tile.FLOOR : Tile.WALL);
    }

    @Benchmark
    public DangerMap dangerAfresh() {
        DangerMap fresh = new DangerMap(Model.CONSERVED, level);
        fresh.updateFrom(monsters);
        return fresh;
    }

    @Benchmark
    public DangerMap dangerAfterMoves() {
        for (int monster = calls++ % 5; monster < MONSTERS; monster += 5) {
            List<Direction> moves = navigator.moves(monsters.get(monster));
            monsters.step(monster, moves.get(random.nextInt(moves.size())));
        }
        danger.updateFrom(monsters);
        return danger;
    }

    @Benchmark
    public int steps() {
        int moving = 0;
        for (int monster = 0; monster < MONSTERS; monster++) {
            moving += navigator.uphill(danger, monsters.get(monster), monsters) == null ? 0 : 1;
        }
        return moving;
    }

    @Benchmark
    public boolean path() {
        return navigator.findPath(nextPlace(), places.get((calls + PLACES / 2) % PLACES), cells);
    }

    @Benchmark
    public List<Cell> view() {
        navigator.findCellsInView(nextPlace(), 10, cells);
        return cells;
    }

    @Benchmark
    public DistanceMap distanceMap() {
        distance.update(List.of(nextPlace()), 30);
        return distance;
    }

    @Benchmark
    public FleeMap fleeMap() {
        flee.update(List.of(nextPlace()), 30);
        return flee;
    }
}
