package dev.heathold.tactics;

import dev.heathold.grid.Field;
import dev.heathold.grid.FlatGrid;
import dev.heathold.scenario.Scenario;

/** What the criteria judge a room by. */
record Facts(
        Scenario scenario,
        Fight fight,
        FlatGrid grid,
        String dangerName,
        Field danger,
        Nearest nearest,
        Candidates candidates,
        Streams streams) {}
