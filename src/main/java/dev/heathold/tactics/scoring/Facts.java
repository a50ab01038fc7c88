package dev.heathold.tactics.scoring;

import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;

/** What the criteria judge a room by. */
public record Facts(
        Scenario scenario,
        Fight fight,
        FlatGrid grid,
        String dangerName,
        Field danger,
        Nearest nearest,
        Candidates candidates,
        Streams streams) {}
