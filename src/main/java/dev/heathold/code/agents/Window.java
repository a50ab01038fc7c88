package dev.heathold.code.agents;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.SupplyView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.ground.Connectivity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The square of cells round an agent, as a plane of bytes for each channel. Walls hide nothing in it. */
public final class Window {
    public static final List<String> CHANNELS =
            List.of("ground", "barriers", "zombies", "team", "danger", "pools", "supplies");

    public static final int MAX_RADIUS = 64;

    private static final int GROUND = 0;
    private static final int BARRIERS = 1;
    private static final int ZOMBIES = 2;
    private static final int TEAM = 3;
    private static final int DANGER = 4;
    private static final int POOLS = 5;
    private static final int SUPPLIES = 6;

    // The ground's values rise with how much a cell is in the way.
    private static final int ROUGH = 64;
    private static final int OFF_LIMITS = 128;
    private static final int COVER = 192;
    private static final int FULL = 255;

    private static final int HEALTH_SUPPLY = 128;

    final int radius;
    private final int side;

    /** The map's ground, with a border of wall as wide as the radius. */
    private final byte[] ground;

    private final int stride;

    /** One serves any number of sieges of a room, on any thread. */
    public Window(Scenario room, int radius) {
        this.radius = radius;
        side = 2 * radius + 1;
        Grid map = room.grid();
        stride = map.width() + 2 * radius;
        ground = new byte[stride * (map.height() + 2 * radius)];
        Arrays.fill(ground, (byte) FULL);
        BitSet offLimits = Connectivity.offLimitsOf(room);
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                Tile tile = map.tile(new Cell(x, y));
                int plain = switch (tile) {
                    case FLOOR -> 0;
                    case ROUGH -> ROUGH;
                    case COVER -> COVER;
                    case WALL -> FULL;
                };
                boolean isBarred = offLimits.get(FlatGrid.of(map).index(x, y));
                ground[(y + radius) * stride + x + radius] = (byte) Math.max(plain, isBarred ? OFF_LIMITS : 0);
            }
        }
    }

    static int bytesFor(int radius) {
        return CHANNELS.size() * (2 * radius + 1) * (2 * radius + 1);
    }

    /** Writes the planes, row by row, over bytes that are all 0. */
    void write(
            SiegeView view, List<DefenderView> team, List<ZombieView> zombies, Cell centre, byte[] bytes, int start) {
        for (int row = 0; row < side; row++) {
            System.arraycopy(
                    ground,
                    (centre.y() + row) * stride + centre.x(),
                    bytes,
                    start + (GROUND * side + row) * side,
                    side);
        }
        for (BarrierView barrier : view.barriers()) {
            if (barrier.stands()) {
                int value = barrier.fullHealth() == 0 ? FULL : share(barrier.health(), barrier.fullHealth());
                put(bytes, start, BARRIERS, centre, barrier.at(), value);
            }
        }
        boolean isInDanger = false;
        for (ZombieView zombie : zombies) {
            Cell at = zombie.at();
            int apart = Math.max(Math.abs(at.x() - centre.x()), Math.abs(at.y() - centre.y()));
            if (apart <= radius) {
                put(bytes, start, ZOMBIES, centre, at, share(zombie.health(), zombie.fullHealth()));
            }
            isInDanger |= apart < radius + SiegeView.HORIZON;
        }
        for (DefenderView mate : team) {
            put(bytes, start, TEAM, centre, mate.at(), share(mate.health(), mate.fullHealth()));
        }
        if (isInDanger) {
            writeDanger(view, centre, bytes, start);
        }
        for (Cell pool : view.pools()) {
            put(bytes, start, POOLS, centre, pool, FULL);
        }
        for (SupplyView supply : view.supplies()) {
            if (supply.backIn() == 0) {
                put(
                        bytes,
                        start,
                        SUPPLIES,
                        centre,
                        supply.at(),
                        supply.gives() == Supply.Goods.AMMO ? FULL : HEALTH_SUPPLY);
            }
        }
    }

    private void writeDanger(SiegeView view, Cell centre, byte[] bytes, int start) {
        for (int row = 0, spot = start; row < side; row++) {
            for (int column = 0; column < side; column++, spot++) {
                if (Byte.toUnsignedInt(bytes[spot]) < COVER) {
                    double lead = view.lead(view.cell(centre.x() + column - radius, centre.y() + row - radius));
                    bytes[spot + DANGER * side * side] =
                            (byte) (FULL + 0.5 - lead * (FULL / (double) SiegeView.HORIZON));
                }
            }
        }
    }

    /** Is never 0, which stands for nothing there, and is 1 only with no health. */
    private static int share(int health, int fullHealth) {
        return 1 + (int) (((FULL - 1L) * health + fullHealth - 1) / fullHealth);
    }

    private void put(byte[] bytes, int start, int channel, Cell centre, Cell cell, int value) {
        int column = cell.x() - centre.x() + radius;
        int row = cell.y() - centre.y() + radius;
        if (column >= 0 && column < side && row >= 0 && row < side) {
            bytes[start + (channel * side + row) * side + column] = (byte) value;
        }
    }
}
