package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a {@link Fortification} may use.
 *
 * @param material what each cell becomes
 * @param budget the most cells, from 1 to {@value #MAX_BUDGET}
 * @param areas the rectangles to build in. With none, anywhere
 * @param movesTeam whether the team may move too
 * @param barrier values for some of {@link Barrier#SETTINGS}, over those of see-through boards; or for a supply, some of {@link Supply#SETTINGS}
 */
public record Supplies(
        Material material, int budget, List<Rect> areas, boolean movesTeam, List<SettingValue<?>> barrier) {
    /** The largest budget. */
    public static final int MAX_BUDGET = 64;

    private static final String BARRIER_NAME = "barricade";

    /** Refuses a budget out of range. */
    public Supplies {
        if (budget < 1 || budget > MAX_BUDGET) {
            throw new IllegalArgumentException("the budget must be from 1 to " + MAX_BUDGET + " cells, not " + budget);
        }
        areas = List.copyOf(areas);
        barrier = List.copyOf(barrier);
    }

    /** Returns so many cells to put anywhere, round a team that stays. */
    public static Supplies of(Material material, int budget) {
        return new Supplies(material, budget, List.of(), false, List.of());
    }

    /** Returns a room with these cells built. Barrier cells join those of earlier advice. */
    public Scenario builtIn(Scenario room, List<Cell> cells) {
        if (cells.isEmpty()) {
            return room;
        } else if (material == Material.SUPPLY) {
            return room.withSupplies(Stream.concat(
                            room.supplies().stream(), cells.stream().map(cell -> supplyOn(room, cell)))
                    .toList());
        } else if (material != Material.BARRIER) {
            Grid.Builder grid = room.grid().toBuilder();
            cells.forEach(cell -> grid.set(cell.x(), cell.y(), Tile.valueOf(material.name())));
            return room.withGrid(grid.build());
        }
        List<Barrier> barriers = new ArrayList<>(room.barriers());
        Barrier built = barrierOn(cells);
        for (int i = 0; i < barriers.size(); i++) {
            Barrier earlier = barriers.get(i);
            if (earlier.withCells(cells).equals(built)) {
                barriers.set(
                        i,
                        earlier.withCells(Stream.concat(earlier.cells().stream(), cells.stream())
                                .toList()));
                return room.withBarriers(barriers);
            }
        }
        barriers.add(built);
        return room.withBarriers(barriers);
    }

    /** Returns the supply that it would place on a cell of a room. */
    public Supply supplyOn(Scenario room, Cell cell) {
        boolean isAmmoFinite = room.defenders().stream()
                .anyMatch(defender -> room.settingsOf(defender).get(Settings.DEFENDER_RESERVE) > 0);
        Supply asked = new Supply(
                "",
                cell,
                Stream.concat(
                                Stream.of(Supply.GIVES.is(isAmmoFinite ? Supply.Goods.AMMO : Supply.Goods.HEALTH)),
                                barrier.stream())
                        .toList(),
                List.of());
        // Health that came back at once would make whoever stood on it immortal.
        return asked.get(Supply.GIVES) == Supply.Goods.HEALTH
                        && barrier.stream().noneMatch(value -> value.setting().equals(Supply.EVERY))
                ? asked.with(Supply.EVERY.is(room.get(Settings.WAVE_EVERY)))
                : asked;
    }

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public Barrier barrierOn(List<Cell> cells) {
        Barrier built = Barrier.of(cells, Barrier.SEE_THROUGH.is(true)).withName(BARRIER_NAME);
        for (SettingValue<?> value : barrier) {
            built = built.with(value);
        }
        return built;
    }
}
