package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.ReviewPair;
import dev.heathold.analysis.Sampling;
import dev.heathold.bots.NamedBot;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.report.Format;
import dev.heathold.report.ReviewReport;
import dev.heathold.report.ReviewWords;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        description = {
            "Answer a designer's questions of a level: its ramp, camping spots, jams, doors and team sizes.",
            "Formats: table, json, and html, which is one page with maps and charts."
        },
        footer = {
            "  heathold review scenarios/office.json -o review.html",
            "  heathold review before.json after.json --size 2 -o change.html"
        })
final class ReviewCommand extends RoomCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE2", description = "The same level after a change.")
    Optional<Path> changed = Optional.empty();

    @Mixin
    ReviewOptions options = new ReviewOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Override
    List<Format> formats() {
        return ReviewReport.FORMATS;
    }

    @Override
    List<Path> inputs() {
        return Stream.concat(Stream.of(file), changed.stream()).toList();
    }

    @Override
    Content result(Format format) {
        OptionalInt size = options.size();
        Sampling sampling = options.sampling();
        NamedBot bot = bots.one();
        // Both are read first, so that a fault in the second costs no wait.
        List<Analysis> rooms = inputs().stream()
                .map(input -> Analysis.of(room.openWithEntrances(input, cli)).withBot(bot))
                .toList();
        Review first = review(file, rooms.get(0), size, sampling);
        return changed.map(second -> {
                    OptionalInt sameSize =
                            ReviewPair.sizeAfter(first, rooms.get(1).scenario(), size);
                    return ReviewReport.of(
                            ReviewPair.of(first, review(second, rooms.get(1), sameSize, sampling), cli.workers()));
                })
                .orElseGet(() -> ReviewReport.of(first))
                .as(format);
    }

    private Review review(Path input, Analysis analysis, OptionalInt size, Sampling sampling) {
        try {
            Review review = Review.of(analysis, size, sampling, cli.workers());
            new ReviewWords(review)
                    .warnings()
                    .forEach(warning -> cli.terminal.say(input + ": warning: " + warning + "."));
            return review;
        } catch (IllegalArgumentException refused) {
            throw new FileException(input, String.valueOf(refused.getMessage()));
        }
    }
}
