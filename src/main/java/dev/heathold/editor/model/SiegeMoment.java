package dev.heathold.editor.model;

import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Result;
import java.util.List;
import java.util.Optional;

/**
 * A siege between two ticks, ready to draw.
 *
 * @param recent the events of the last few ticks, so that a shot shows for long enough to be seen
 * @param backdrop the scent while zombies hunt by it, and else the live danger
 * @param result how the siege ended, if it has
 */
public record SiegeMoment(
        Frame frame, List<Event> recent, Shading backdrop, Optional<StepArrows> steps, Optional<Result> result) {}
