package dev.heathold.analysis.review;

import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Doors;
import dev.heathold.analysis.Jam;
import dev.heathold.analysis.Ramp;
import dev.heathold.analysis.Review;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.sim.Estimate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sentences that answer a review's questions. A figure's ± is its 95% interval. */
final class ReviewAnswers {
    private ReviewAnswers() {}

    static String ramp(Review review, boolean isFinite) {
        Ramp ramp = review.ramp();
        if (ramp.waves().isEmpty()) {
            return "No wave comes: no entrance reaches the team, or the siege times out first.";
        }
        return (isFinite
                        ? "The team wins " + Words.share(ramp.winRate()) + " of sieges of "
                                + Figures.count(review.room().get(Settings.WAVE_COUNT), "wave") + ", with "
                                + Words.share(ramp.healthLeft()) + " of its health left."
                        : "The team "
                                + (review.held().neverOverrun() == review.held().runs() ? "is never overrun, and " : "")
                                + "holds " + Words.figure(review.held().waves(), 1) + " waves.")
                + ramp.firstToHurt()
                        .map(wave -> " By wave " + wave.wave() + " it has lost a tenth of its health.")
                        .orElse(" It is barely hurt.")
                + ramp.firstToHalve()
                        .filter(wave -> review.size() > 1)
                        .map(wave -> " By wave " + wave.wave() + " half of its members have fallen.")
                        .orElse("");
    }

    static String camps(Review review) {
        Camps camps = review.camps();
        Camp best = camps.best();
        String holds = "holds " + Words.figure(best.held().waves(), 1) + " waves" + Words.inEndlessSiege(review.room());
        if (camps.ranked().size() < 2) {
            return "Only the " + best.zone().name() + " has room for the team, which " + holds + " at "
                    + best.cells().get(0) + ".";
        }
        String lead = Words.figure(camps.dominance(), 2) + " times as many as in the next zone";
        if (camps.isDominated()) {
            List<Chokepoint> doorways = camps.zones().doorwaysOf(best.zone());
            return "The " + best.zone().name() + " dominates: "
                    + (doorways.size() == 1 ? "behind its " + doorway(review.room(), doorways.get(0)) + ", " : "")
                    + "a team " + holds
                    + ", " + lead + ".";
        } else if (camps.dominance().bound() != Estimate.Bound.EXACT) {
            return "Whether a zone dominates can't be told, since sieges were cut short: in the "
                    + best.zone().name() + " a team " + holds + ".";
        } else if (camps.dominance().mean() >= Camps.DOMINANT) {
            return "In the " + best.zone().name()
                    + (camps.isMostOfTheMap()
                            ? ", which is most of the players' ground"
                            : ", though it takes more runs to be sure")
                    + ": a team at " + best.cells().get(0) + " " + holds + ", " + lead + ".";
        }
        return "No zone dominates: the best, the " + best.zone().name() + ", " + holds + ", " + lead + ".";
    }

    static String stages(Review review) {
        return review.stages().stream()
                .map(stage -> "from wave " + stage.wave() + ", "
                        + stage.best().map(camp -> "the " + camp.zone().name()).orElse("nowhere"))
                .collect(Collectors.joining(
                        "; ",
                        "The best camp is, ",
                        ". Each is besieged from the first wave, with its stage's doors open."));
    }

    /** As in "2-cell doorway at (8, 25)", or with the level's own name for it. */
    private static String doorway(Scenario room, Chokepoint chokepoint) {
        return ownNameOf(room, chokepoint.cells())
                        .map(name -> "doorway " + SafeText.quoted(name))
                        .orElse(chokepoint.width() + "-cell doorway")
                + " at " + chokepoint.middle();
    }

    static String nameOf(Scenario room, Chokepoint chokepoint) {
        return ownNameOf(room, chokepoint.cells()).orElse(chokepoint.middle().toString());
    }

    /** Returns the name of the nearest barrier, label or entrance that is in a passage or touches it. One that several have tells no place. */
    static Optional<String> ownNameOf(Scenario room, List<Cell> passage) {
        ToDoubleFunction<List<Cell>> gap = cells -> cells.stream()
                .flatMapToDouble(cell -> passage.stream().mapToDouble(cell::squaredDistanceTo))
                .min()
                .orElseThrow();
        return Stream.of(
                        room.barriers().stream().map(barrier -> Map.entry(barrier.name(), barrier.cells())),
                        room.labels().stream().map(label -> Map.entry(label.name(), List.of(label.at()))),
                        room.entrances().stream().map(entrance -> Map.entry(entrance.name(), entrance.cells())))
                .flatMap(named -> named
                        .collect(Collectors.groupingBy(Map.Entry::getKey, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream())
                .filter(namesakes -> namesakes.size() == 1)
                .map(namesakes -> namesakes.get(0))
                .filter(named -> !named.getKey().isBlank() && gap.applyAsDouble(named.getValue()) <= 1)
                .min(Comparator.comparingDouble(named -> gap.applyAsDouble(named.getValue())))
                .map(Map.Entry::getKey);
    }

    static String lettersOf(Scenario room, Doors.Way way) {
        return way.entrances().stream().map(room::letterOf).collect(Collectors.joining(", "));
    }

    static Optional<String> killerInBrief(Review review) {
        return review.doors()
                .killerWay()
                .map(way -> nameOf(review.room(), way.doorway()))
                .or(() -> review.doors().killer().map(door -> review.room().letterOf(door.entrance())));
    }

    private static String worthOfShutting(String them, Optional<Estimate> elsewhere, Optional<Estimate> gone) {
        return elsewhere.isEmpty() || gone.isEmpty()
                ? ""
                : " Shutting " + them + " is worth " + Words.gain(elsewhere.get(), 1)
                        + " waves if those zombies use the other entrances, and " + Words.gain(gone.get(), 1)
                        + " if they never come.";
    }

    static String jams(Review review, Optional<Jam> longest) {
        return jamsSeen(review, longest)
                + (review.held().timeouts() > 0 ? " Sieges were cut short, so later queues may be longer." : "");
    }

    /** For a table that gives the cell too: one with no name of its own goes by the zones that it joins. */
    static String labelOf(Review review, Chokepoint chokepoint) {
        return ownNameOf(review.room(), chokepoint.cells())
                .orElseGet(() -> String.join(" / ", zonesAt(review, chokepoint)));
    }

    private static List<String> zonesAt(Review review, Chokepoint chokepoint) {
        return chokepoint.zones().stream()
                .distinct()
                .map(number -> review.camps().zones().all().get(number - 1).name())
                .toList();
    }

    private static String jamsSeen(Review review, Optional<Jam> longest) {
        if (longest.isEmpty()) {
            return review.jams().isEmpty()
                    ? "Nowhere: the map has no chokepoint."
                    : "Nowhere: no zombie goes through a chokepoint.";
        }
        Jam worst = longest.get();
        List<String> zones = zonesAt(review, worst.chokepoint());
        return worst.isJammed()
                ? "At the " + doorway(review.room(), worst.chokepoint())
                        + (zones.size() == 1 ? ", inside the " : ", between the ")
                        + String.join(" and the ", zones) + ": at the worst, " + Words.figure(worst.queue(), 0)
                        + " zombies queue there, and " + Words.figure(worst.traffic(), 0) + " get through in a siege."
                : "Nowhere: the longest queue, at the " + doorway(review.room(), worst.chokepoint()) + ", is "
                        + Words.figure(worst.queue(), 1) + " zombies.";
    }

    /** The letter is what the map shows, so a name keeps it. */
    static String nameOf(Scenario room, Doors.Door door) {
        String name = room.entrances().get(door.entrance()).name();
        return room.letterOf(door.entrance()) + (name.isBlank() ? "" : " " + SafeText.quoted(name));
    }

    static String doors(Review review) {
        Doors.Door most = review.doors().byBites().get(0);
        if (most.biteShare().mean() == 0) {
            return "None: no zombie gets a bite in.";
        } else if (Connectivity.working(review.manned()).cardinality() == 1) {
            return "Entrance " + nameOf(review.room(), most) + " is the only one that zombies come by.";
        }
        return review.doors()
                .killerWay()
                .map(way -> "The " + doorway(review.room(), way.doorway()) + ". The zombies of "
                        + way.entrances().size() + " entrances, " + lettersOf(review.room(), way)
                        + ", come through it, and give " + Words.share(way.biteShare()) + " of the bites."
                        + worthOfShutting("those entrances", way.gainElsewhere(), way.gainGone()))
                .or(() -> review.doors()
                        .killer()
                        .map(door -> "Entrance " + nameOf(review.room(), door) + ". Its zombies give "
                                + Words.share(door.biteShare()) + " of the bites."
                                + worthOfShutting("it", door.gainElsewhere(), door.gainGone())))
                .orElseGet(() -> "None stands out, both by its bites and by what shutting it gains. Entrance "
                        + nameOf(review.room(), most) + " gives most bites: " + Words.share(most.biteShare()) + ".");
    }

    static String sizes(Review review) {
        List<Review.TeamSize> sizes = review.teamSizes();
        Review.TeamSize smallest = sizes.get(0);
        Review.TeamSize largest = sizes.get(sizes.size() - 1);
        boolean hasRatio = sizes.size() > 1
                && largest.held().waves().mean() > 0
                && smallest.held().timeouts() + largest.held().timeouts() == 0;
        return sizes.stream()
                        .map(team -> inWords(team.size())
                                + (team.size() == 1 ? " holds " : " hold ")
                                + Words.figure(team.held().waves(), 1))
                        .collect(Collectors.joining(", "))
                        .replaceFirst(", (?=[^,]*$)", " and ")
                        .transform(each ->
                                "Each on its best place, " + each + " waves" + Words.inEndlessSiege(review.room()))
                + (hasRatio
                        ? ", so " + inWords(smallest.size()) + (smallest.size() == 1 ? " gets " : " get ")
                                + Figures.percent(smallest.held().waves().mean()
                                        / largest.held().waves().mean()) + " as far as " + inWords(largest.size()) + "."
                        : ".");
    }

    private static String inWords(int size) {
        return size <= 4 ? List.of("one", "two", "three", "four").get(size - 1) : Integer.toString(size);
    }
}
