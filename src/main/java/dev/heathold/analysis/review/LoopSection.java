package dev.heathold.analysis.review;

import dev.heathold.analysis.Circles;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.files.io.SafeText;
import dev.heathold.render.Figures;
import dev.heathold.render.LoopMark;
import dev.heathold.render.PaperMap;
import dev.heathold.report.Section;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Loop;
import java.util.List;
import java.util.Optional;

/** The review's question about loops. */
final class LoopSection {
    private LoopSection() {}

    static Section of(Circles circles) {
        List<Circles.Lap> laps = circles.ranked();

        Section section = new Section(
                        "Loops",
                        circles.best()
                                .map(lap -> SiegeNotes.inBrief(lap.held()) + " waves, camping "
                                        + SiegeNotes.inBrief(lap.camp())
                                        + (circles.room().openings().hasStages() ? ", gates open" : ""))
                                .orElse("none"),
                        "Where will players run circles?",
                        circles.best()
                                .map(lap -> answer(circles, lap))
                                .orElse("Nowhere: the players' ground has no loop that is long enough to run."))
                .with(new Table<>("loops", laps)
                        .text("Loop", lap -> "loop " + (laps.indexOf(lap) + 1))
                        .forPeople()
                        .estimate("meanWaves", "waves", lap -> lap.held().waves(), waves -> Words.figure(waves, 1))
                        .headed("Waves held")
                        .estimate("campWaves", "campWaves", lap -> lap.camp().waves(), waves -> Words.figure(waves, 1))
                        .headed("Best camp")
                        .estimate("lead", "lead", Circles.Lap::lead, Estimate::toString)
                        .forPrograms()
                        .json("wins", Circles.Lap::wins)
                        .json("timeouts", lap -> lap.held().timeouts())
                        .number("length", 0, lap -> lap.loop().cells().size())
                        .headed("Length")
                        .text("Tightest at", lap -> lap.loop().bottleneck().toString())
                        .forPeople()
                        .number("width", 0, lap -> lap.loop().width())
                        .headed("Width")
                        .json("tightest", lap -> lap.loop().tightest())
                        .json("cells", lap -> lap.loop().cells())
                        .leadingTo(lap -> Optional.of(lap.loop().bottleneck()))
                        .withBars(
                                lap -> lap.held().waves().mean(),
                                lap -> circles.winner().equals(Optional.of(lap))));
        if (!laps.isEmpty()) {
            List<LoopMark> drawn = laps.stream()
                    .map(lap -> new LoopMark(lap.loop().cells(), lap.loop().tightest(), laps.indexOf(lap) + 1))
                    .toList();
            section.loops.addAll(drawn);
            section.withMap(
                            "",
                            () -> new PaperMap(circles.room(), "The loops, with their tightest places", false)
                                    .plain()
                                    .loops(drawn)
                                    .svg())
                    .noting("One player runs each loop in up to "
                            + Figures.count(
                                    laps.stream()
                                            .mapToInt(lap -> lap.held().runs())
                                            .max()
                                            .orElseThrow(),
                                    "siege")
                            + ". A frame marks a loop's tightest place.");
        }
        section.followUp = circles.winner().isPresent() ? "nerf" : "";
        return section;
    }

    private static String answer(Circles circles, Circles.Lap best) {
        Loop loop = best.loop();
        return (best.wins() ? "Loop 1 wins the level for one player" : "No loop clearly beats camping. Take loop 1")
                + (circles.room().openings().hasStages() ? ": with every gate open, " : ": ")
                + "one who runs it holds "
                + Words.figure(best.held().waves(), 1) + " waves, against "
                + Words.figure(best.camp().waves(), 1)
                + " on the best place for one. It is tightest at " + loop.bottleneck()
                + ReviewAnswers.ownNameOf(circles.room(), loop.tightest())
                        .map(name -> ", by " + SafeText.quoted(name))
                        .orElse("")
                + ", where it is " + Figures.count(loop.width(), "cell") + " wide.";
    }
}
