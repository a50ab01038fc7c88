package dev.heathold.editor.lessons;

import dev.heathold.analysis.Analysis;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Scores;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the lessons' cards report. Each is measured in the room as it is, so it stays true when a person paints. */
final class Readings {
    private static final int STEPS_AWAY = 2;
    private static final int MAX_SOURCES = 4;

    private Readings() {}

    static String heatNearEach(Scenario room) {
        return "Heat " + STEPS_AWAY + " cells to the right of a source: "
                + forEachSource(
                        room,
                        alone -> Figures.brief(danger(alone, Model.OPENNESS)
                                .get(alone.entranceCells().get(0).plus(STEPS_AWAY, 0))))
                + ".";
    }

    static String areaOfEach(Scenario room) {
        return "Cells heated on the left: " + areas(room, Model.OPENNESS) + ". On the right: "
                + areas(room, Model.CONSERVED) + ".";
    }

    private static String areas(Scenario room, Model model) {
        return forEachSource(
                room, alone -> Integer.toString(Summary.of(danger(alone, model)).cells()));
    }

    private static Field danger(Scenario room, Model model) {
        return Analysis.of(room).danger(model, Workers.single());
    }

    private static String forEachSource(Scenario room, Function<Scenario, String> figure) {
        return IntStream.range(0, Math.min(MAX_SOURCES, room.entrances().size()))
                .mapToObj(place -> {
                    Entrance source = room.entrances().get(place);
                    return figure.apply(Scenario.of(room.grid(), source).toBuilder()
                                    .settings(room.settings())
                                    .build()) + " "
                            + (source.name().isEmpty() ? "at " + room.letterOf(place) : source.name());
                })
                .collect(Collectors.joining(", "));
    }

    static String stage(Scenario room) {
        Scores scores = Scores.of(room);
        return "Players can hold " + Figures.count(scores.candidateCount(), "cell") + ", against "
                + Figures.count(room.activeEntrances().size(), "entrance") + "."
                + scores.ranking(1).stream()
                        .findFirst()
                        .map(best -> " The best is " + best.cell() + ".")
                        .orElse("");
    }

    static String timeToCatch(Scenario room) {
        OptionalInt bite = new Siege(room, Lessons.SEED).finish().firstBite();
        return bite.isEmpty()
                ? "The zombie never reaches the target."
                : "The first bite comes " + Figures.count(bite.getAsInt() - room.get(Settings.WAVE_START), "tick")
                        + " after the zombie sets out.";
    }

    /** Counts the zombies that cross the map's middle column above its middle, and below. */
    static String sidesTaken(Scenario room) {
        Map<Integer, Boolean> wentNorth = new TreeMap<>();
        Siege siege = new Siege(room, Lessons.SEED);
        while (!siege.isOver()) {
            Scheduler.stopIfCancelled();
            siege.step().zombies().stream()
                    .filter(zombie -> zombie.at().x() == room.grid().width() / 2)
                    .forEach(zombie -> wentNorth.putIfAbsent(
                            zombie.id(), zombie.at().y() < room.grid().height() / 2));
        }
        long north = wentNorth.values().stream().filter(above -> above).count();
        return north + " go round by the north, and " + (wentNorth.size() - north) + " by the south.";
    }

    static String outcome(Scenario room) {
        Result result = new Siege(room, Lessons.SEED).finish();
        return switch (result.outcome()) {
                    case CLEARED -> "The team wins";
                    case OVERRUN -> "The team is overrun";
                    default -> "Nobody wins";
                }
                + ", with " + Figures.count(result.kills(), "kill") + ".";
    }
}
