package dev.heathold.report;

import dev.heathold.analysis.Review;
import dev.heathold.analysis.ReviewPair;
import dev.heathold.format.Content;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.render.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A level's review, or those of a level before and after a change.
 *
 * @param reviews the one, or the pair's two
 */
public record ReviewReport(List<Review> reviews, Optional<ReviewPair> pair) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.JSON, Format.HTML);

    public static ReviewReport of(Review review) {
        return new ReviewReport(List.of(review), Optional.empty());
    }

    public static ReviewReport of(ReviewPair pair) {
        return new ReviewReport(List.of(pair.before(), pair.after()), Optional.of(pair));
    }

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> pair.map(ReviewReport::text).orElseGet(() -> text(reviews.get(0), title()));
            case JSON -> JsonPrinter.document(pair.map(ReviewJson::of).orElseGet(() -> ReviewJson.of(reviews.get(0))));
            case HTML -> Content.of(new ReviewPage(this).html());
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns the one review, or the one after the change. */
    public Review last() {
        return reviews.get(reviews.size() - 1);
    }

    String title() {
        return Results.title(last().room(), pair.isPresent() ? "before and after" : "level review");
    }

    private static Content text(Review review, String title) {
        ReviewWords words = new ReviewWords(review);
        Content text = Results.lines(title, words.method())
                .then(Results.lines(
                        words.notes().stream().map(Figures::sentence).toArray(String[]::new)));
        for (Finding finding : words.findings()) {
            text = text.then(Results.lines("", finding.question(), finding.answer()));
            Table<Finding.Row> table =
                    new Table<>(finding.rows()).text("  " + finding.headings().get(0), row -> "  " + row.name());
            IntStream.range(1, finding.headings().size())
                    .forEach(column -> table.text(
                            finding.headings().get(column), row -> row.figures().get(column - 1)));
            text = finding.rows().isEmpty() ? text : text.then(table.asText());
        }
        return text;
    }

    private static Content text(ReviewPair pair) {
        List<String> lines = new ArrayList<>(List.of(
                "",
                "What changed?",
                new ReviewWords(pair.after()).change(pair),
                "  " + Figures.count(pair.changedCells().size(), "cell") + " changed"));
        RoomDifferences.between(pair.before().room(), pair.after().room()).forEach(line -> lines.add("  " + line));
        return text(pair.before(), Results.title(pair.before().room(), "before"))
                .then(Results.lines(""))
                .then(text(pair.after(), Results.title(pair.after().room(), "after")))
                .then(Results.lines(lines.toArray(String[]::new)));
    }
}
