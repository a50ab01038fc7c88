package dev.heathold.editor.map;

import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Result;
import java.util.List;
import java.util.Optional;

/**
 * A siege between two ticks, ready to draw.
 *
 * @param room what is besieged, with the defender that stands in if the room has none
 * @param recent the events of the last few ticks, so that a shot shows for long enough to be seen
 * @param tracks the zombies' last few hundred steps
 * @param backdrop the scent while zombies hunt by it, and else the live danger
 * @param result how the siege ended, if it has
 */
public record SiegeMoment(
        Scenario room,
        Frame frame,
        List<Event> recent,
        List<Event.ZombieMoved> tracks,
        Shading backdrop,
        Optional<StepArrows> steps,
        Optional<Result> result) {}
