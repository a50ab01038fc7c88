package dev.heathold.editor.lessons;

import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.Painting;
import dev.heathold.editor.lessons.Lesson.Option;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.List;
import java.util.function.Function;

/** The lessons, in the order in which they teach best. */
public final class Lessons {
    /** The seed that every lesson's siege is played on. */
    public static final int SEED = 1;

    public static final List<Lesson> ALL = List.of(
            new Lesson(
                    "Narrow space keeps heat",
                    "hall-and-corridor",
                    "Two equal sources. A cell shares its heat among its open neighbours: eight in the hall, but two in the corridor.",
                    "Share less. Both spread farther, and the corridor still stays the hotter.",
                    "Sharing",
                    List.of(
                            Option.of("Full", Settings.OPENNESS_SHARING, 1.0),
                            Option.of("Half", Settings.OPENNESS_SHARING, 0.5),
                            Option.of("A quarter", Settings.OPENNESS_SHARING, 0.25)),
                    List.of(Model.OPENNESS),
                    0,
                    Readings::heatNearEach),
            new Lesson(
                    "The same area anywhere",
                    "hall-and-corridor",
                    "On the left a breadth-first search heats unequal areas from equal sources. On the right each heats the same area, whatever its shape.",
                    "Change the area. The two on the right stay equal.",
                    "Cells to heat",
                    List.of(
                            Option.of("40", Settings.CONSERVED_AREA, 40),
                            Option.of("20", Settings.CONSERVED_AREA, 20),
                            Option.of("80", Settings.CONSERVED_AREA, 80)),
                    List.of(Model.OPENNESS, Model.CONSERVED),
                    0,
                    Readings::areaOfEach),
            siege(
                    "U-shaped trap",
                    "u-trap",
                    "The target's scent flows round the wall. The zombie only climbs it, and so walks round too.",
                    "Have it head straight for the target. It is stuck for good.",
                    "It chases",
                    List.of(
                            Option.of("By scent", Settings.CHASE, Chase.HEAT),
                            Option.of("Straight", Settings.CHASE, Chase.DIRECT)),
                    20,
                    Readings::timeToCatch),
            siege(
                    "Trail round a pillar",
                    "pillar-trail",
                    "A running target leaves a warm trail. The zombie half follows it, and half cuts it off.",
                    "Give it the shortest walk. Its track no longer swings out after the trail.",
                    "It chases",
                    List.of(
                            Option.of("By scent", Settings.CHASE, Chase.HEAT),
                            Option.of("By the shortest walk", Settings.CHASE, Chase.DISTANCE)),
                    10,
                    Readings::timeToCatch),
            siege(
                    "Hot-spot decoy",
                    "decoy",
                    "The target waits until the side room is hot, and leaves. The zombie sits on the stale scent.",
                    "Let the zombie cool its cell. It wears down the scent at the door, and moves on.",
                    "Cooling",
                    List.of(
                            Option.of("Off", Settings.SCENT_COOLING, 0.0),
                            Option.of("On", Settings.SCENT_COOLING, 0.5)),
                    50,
                    Readings::timeToCatch),
            siege(
                    "A pack that splits",
                    "pack-splits",
                    "Each zombie hides the scent from those behind it, so some take the other way round. Nobody plans that.",
                    "Turn cooling off. They all take one way.",
                    "Cooling",
                    List.of(
                            Option.of("On", Settings.SCENT_COOLING, 1.0),
                            Option.of("Off", Settings.SCENT_COOLING, 0.0)),
                    10,
                    Readings::sidesTaken),
            siege(
                    "Chokepoint",
                    "chokepoint",
                    "Thirty zombies rush three defenders. The doorway lets them through no faster than the guns can kill.",
                    "Take the wall away. The same thirty arrive together.",
                    "The wall",
                    List.of(
                            new Option("Has a doorway", room -> partition(room, Tile.WALL)),
                            new Option("Is gone", room -> partition(room, Tile.FLOOR))),
                    20,
                    Readings::outcome),
            siege(
                    "Teamwork",
                    "teamwork",
                    "Three defenders stand apart. Each meets the horde alone, out of the others' range.",
                    "Stand them together, to pool their fire. Or let a squad move, and cover each other.",
                    "They stand",
                    List.of(
                            new Option("Apart", room -> team(room, Tactic.HOLD, 12, 7)),
                            new Option("Together", room -> team(room, Tactic.HOLD, 28, 1)),
                            new Option("As a squad", room -> team(room, Tactic.SQUAD, 12, 7))),
                    20,
                    Readings::outcome),
            new Lesson(
                    "What a door changes",
                    "schoolhouse",
                    "Players start in the classroom, and can't get to the hatched floor. Each door that opens gives them more ground, and gives the zombies more ways in.",
                    "Open the doors. The heat comes from new sides, and the best position moves.",
                    "The level in",
                    List.of(
                            new Option("Wave 1", room -> room.atWave(1)),
                            new Option("Wave 4", room -> room.atWave(4)),
                            new Option("Wave 7", room -> room.atWave(7))),
                    List.of(Model.CONSERVED),
                    0,
                    Readings::stage),
            siege(
                    "Breaking a corner camp",
                    "corner-camp",
                    "Four defenders huddle in a corner. Zombies can only come at them from the front, and the whole team's fire meets each.",
                    "Add spitters, whose pools cover the whole huddle. Then let the team step out of them.",
                    "The horde",
                    List.of(
                            new Option("Only bites", room -> spitters(room, 0, Tactic.HOLD)),
                            new Option("Has spitters", room -> spitters(room, 9, Tactic.HOLD)),
                            new Option("Meets a squad", room -> spitters(room, 9, Tactic.SQUAD))),
                    40,
                    Readings::outcome));

    private Lessons() {}

    /** Returns the bundled rooms that are no lesson's, and any that is a whole level with stages. */
    public static List<String> otherExamples() {
        return Examples.NAMES.stream()
                .filter(name -> ALL.stream().map(Lesson::example).noneMatch(name::equals)
                        || Examples.read(name).openings().hasStages())
                .toList();
    }

    private static Lesson siege(
            String title,
            String example,
            String idea,
            String step,
            String control,
            List<Option> options,
            int speed,
            Function<Scenario, String> finding) {
        return new Lesson(title, example, idea, step, control, options, List.of(), speed, finding);
    }

    /** The chokepoint room's inner wall, on both sides of its doorway. */
    private static Scenario partition(Scenario room, Tile tile) {
        return Painting.tiles(
                room, new CellSet(room.grid()).add(new Rect(18, 1, 1, 6)).add(new Rect(18, 8, 1, 6)), tile);
    }

    /** With no range, they leave no pools either. */
    private static Scenario spitters(Scenario room, int range, Tactic tactic) {
        return room.with("kinds.spitter.range", Integer.toString(range))
                .with("kinds.spitter.poolTicks", range == 0 ? "0" : "30")
                .with(Settings.TACTIC, tactic);
    }

    /** One defender stays at the far wall, and the others flank it. */
    private static Scenario team(Scenario room, Tactic tactic, int column, int spread) {
        return room.with(Settings.TACTIC, tactic)
                .withDefenders(
                        List.of(Defender.at(column, 9 - spread), Defender.at(28, 9), Defender.at(column, 9 + spread)));
    }
}
