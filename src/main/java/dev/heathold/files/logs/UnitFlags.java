package dev.heathold.files.logs;

import dev.heathold.files.json.Json;
import dev.heathold.grid.WorldUnits;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;

/** Words a log's units as the flags that give them. */
public final class UnitFlags {
    private UnitFlags() {}

    /** As in "--units 64 --flip y". */
    public static String of(WorldUnits units, Scenario room) {
        double width = units.cellWidth();
        double height = units.cellHeight();
        WorldUnits base = room.source()
                .map(Source::units)
                .filter(own -> own.cellWidth() == width && own.cellHeight() == height && width != 1)
                .orElse(WorldUnits.CELLS);
        return "--units "
                + (!base.equals(WorldUnits.CELLS)
                        ? "source"
                        : width != height
                                ? Json.digitsOf(width) + "," + Json.digitsOf(height)
                                : width == 1 ? "cells" : Json.digitsOf(width))
                + (units.originX() == base.originX() && units.originY() == base.originY()
                        ? ""
                        : " --origin " + Json.digitsOf(units.originX() + 0.0) + ","
                                + Json.digitsOf(units.originY() + 0.0))
                + (units.flipsX() || units.flipsY()
                        ? " --flip " + (units.flipsX() ? "x" : "") + (units.flipsY() ? "y" : "")
                        : "");
    }
}
