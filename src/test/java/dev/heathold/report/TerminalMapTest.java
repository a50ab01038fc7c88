package dev.heathold.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.render.Panel;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalMapTest {
    @Test
    void barriersShutAndLateEntrancesAndVitalDefendersAreMarkedAndExplained() throws IOException {
        Scenario room = Scenario.builder(Grid.parse("........"))
                .entrances(List.of(
                        Entrance.at(0, 0),
                        Entrance.at(1, 0).with(Entrance.SHUT.is(true)),
                        Entrance.at(2, 0).with(Entrance.FROM_WAVE.is(4))))
                .barriers(List.of(
                        Barrier.of(List.of(new Cell(3, 0))),
                        Barrier.of(List.of(new Cell(4, 0)), Barrier.DOOR.is(true), Barrier.SEE_THROUGH.is(true)),
                        Barrier.of(List.of(new Cell(5, 0)), Barrier.HEALTH.is(0), Barrier.OPENS_AT_WAVE.is(2))))
                .defenders(List.of(Defender.at(7, 0).with(Settings.DEFENDER_VITAL.is(true))))
                .build();
        Panel panel = LayerLook.panel(
                "heat",
                room,
                Analysis.of(room).danger(Model.LINEAR, Workers.single()),
                Layer.Unit.HEAT,
                false,
                List.of());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TerminalMap.of(panel, 80).writeTo(out);

        assertThat(out.toString(StandardCharsets.UTF_8)
                        .replaceAll("\033\\[[\\d;]*m", "")
                        .lines())
                .contains("A BxC>==-o#|  **")
                .endsWith(
                        "== barrier  -o see-through door  #| unbreakable gate  ** vital defender  Bx shut  C> from wave 4");
    }
}
