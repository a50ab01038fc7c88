package dev.heathold.report;

import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Jam;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.ReviewPair;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.analysis.Summary;
import dev.heathold.format.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.render.PaperMap;
import dev.heathold.render.RampChart;
import dev.heathold.render.SvgPen;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A review as one HTML page, which loads nothing and runs nothing. A pair has a column for each room. */
final class ReviewPage {
    private static final int LINE = 0xFF1F66D1;
    private static final int INK = 0xFF4B5261;
    private static final int CHART_WIDTH = 340;
    private static final int CHART_HEIGHT = 140;

    private final ReviewReport report;
    private final List<ReviewWords> sides;
    private final List<Cell> changed;
    private final StringBuilder page = new StringBuilder();

    ReviewPage(ReviewReport report) {
        this.report = report;
        sides = report.reviews().stream().map(ReviewWords::new).toList();
        changed = report.pair().map(ReviewPair::changedCells).orElse(List.of());
    }

    String html() {
        page.append("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                """)
                .append(element("title", report.title()))
                .append("<style>\n")
                .append(style())
                .append("</style>\n</head>\n<body>\n<header>")
                .append(element("h1", report.title()));
        for (ReviewWords side : sides) {
            page.append(element("p class=\"note\"", labelOf(side) + side.method()));
            side.notes()
                    .forEach(note -> page.append(element("p class=\"note\"", labelOf(side) + Figures.sentence(note))));
            side.warnings()
                    .forEach(warning -> page.append(element("p class=\"warning\"", labelOf(side) + warning + ".")));
        }
        page.append("</header>\n<main>\n");
        tiles();
        report.pair().ifPresent(this::changes);
        section(
                ReviewWords::camps,
                this::zoneMap,
                true,
                "Each zone has its own colour. The best few have their team's place numbered.");
        if (sides.stream().anyMatch(ReviewWords::hasStages)) {
            stages();
        }
        ramp();
        section(
                ReviewWords::jams,
                side -> layerMap(side, SiegeLayer.JAMS)
                        .chokepoints(
                                side.listedJams().stream().map(Jam::chokepoint).toList())
                        .svg(),
                true,
                "Queue is the most zombies held up at once, and traffic those that get through in a siege. Blue dots are the team.");
        section(ReviewWords::doors, side -> layerMap(side, SiegeLayer.TRAFFIC).svg(), false, ReviewWords.GAINS);
        section(ReviewWords::sizes, side -> "", false, "");
        fight();
        return page.append(
                        "</main>\n<footer class=\"note\">Made by Heathold, from simulated sieges under the room's rules. Real players will differ.</footer>\n</body>\n</html>\n")
                .toString();
    }

    private static String style() {
        try (InputStream css = Objects.requireNonNull(ReviewPage.class.getResourceAsStream("review.css"))) {
            return new String(css.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException lost) {
            throw new UncheckedIOException(lost);
        }
    }

    /** Every text goes through here, so that a name from a file stays text. */
    private static String element(String tag, String text) {
        return "<" + tag + ">" + SafeText.forXml(text) + "</" + tag.split(" ", 2)[0] + ">";
    }

    private boolean isPair() {
        return sides.size() > 1;
    }

    private String labelOf(ReviewWords side) {
        return !isPair() ? "" : side.equals(sides.get(0)) ? "Before: " : "After: ";
    }

    private void tiles() {
        page.append("<div class=\"tiles\">");
        tile("waves held", review -> Figures.fixed(review.held().waves().mean(), 1), review -> false);
        if (sides.stream().allMatch(ReviewWords::isFinite)) {
            tile("of sieges won", review -> Figures.percent(review.held().winRate()), review -> false);
        }
        tile(
                "best zone over the next",
                review -> Figures.fixed(review.camps().dominance().mean(), 2) + "×",
                review -> review.camps().isDominated());
        tile(
                "zombies in the longest queue",
                review -> Figures.fixed(
                        review.jams().isEmpty()
                                ? 0
                                : review.jams().get(0).queue().mean(),
                        0),
                review -> review.jams().stream().anyMatch(Jam::isJammed));
        tile(
                "killer door",
                review -> review.doors()
                        .killer()
                        .map(door -> review.room().letterOf(door.entrance()))
                        .orElse("none"),
                review -> review.doors().killer().isPresent());
        page.append("</div>\n");
    }

    private void tile(String label, Function<Review, String> figure, Predicate<Review> standsOut) {
        Review last = sides.get(sides.size() - 1).review();
        page.append(standsOut.test(last) ? "<div class=\"out\">" : "<div>")
                .append(
                        isPair()
                                ? element(
                                        "span class=\"was\"",
                                        figure.apply(sides.get(0).review()) + " → ")
                                : "")
                .append(element("b", figure.apply(last)))
                .append(element("p", label))
                .append("</div>");
    }

    private void open(String question) {
        page.append("<section>").append(element("h2", question));
    }

    private void row(Stream<String> cells) {
        page.append(cells.collect(Collectors.joining("</div><div>", "<div class=\"row\"><div>", "</div></div>\n")));
    }

    private void close(String note) {
        page.append(note.isEmpty() ? "" : element("p class=\"note\"", note)).append("</section>\n");
    }

    private void answers(Function<ReviewWords, Finding> question) {
        open(question.apply(sides.get(0)).question());
        row(sides.stream()
                .map(side -> (isPair() ? element("h3", labelOf(side).replace(": ", "")) : "")
                        + element(
                                "p class=\"answer\"",
                                ReviewWords.unbroken(question.apply(side).answer()))));
    }

    private void changes(ReviewPair pair) {
        open("What changed?");
        page.append(
                element("p class=\"answer\"", ReviewWords.unbroken(sides.get(1).change(pair))));
        row(sides.stream()
                .map(side -> element("h3", labelOf(side).replace(": ", ""))
                        + new PaperMap(
                                        side.review().manned(),
                                        labelOf(side) + "the map, with changed cells framed",
                                        false)
                                .plain()
                                .team()
                                .changed(changed)
                                .svg()));
        page.append("<ul>")
                .append(element(
                        "li",
                        changed.isEmpty()
                                ? "No cell changed."
                                : Figures.count(changed.size(), "cell") + " changed, framed in pink."));
        RoomDifferences.between(pair.before().room(), pair.after().room())
                .forEach(line -> page.append(element("li", line)));
        page.append("</ul>");
        close("");
    }

    private void section(
            Function<ReviewWords, Finding> question, Function<ReviewWords, String> map, boolean numbered, String note) {
        answers(question);
        double most =
                sides.stream().map(question).mapToDouble(Finding::most).max().orElseThrow();
        Function<ReviewWords, String> table = side -> table(question.apply(side), most, numbered);
        if (isPair()) {
            row(sides.stream().map(map));
            row(sides.stream().map(table));
        } else {
            row(Stream.of(map, table).map(part -> part.apply(sides.get(0))).filter(part -> !part.isEmpty()));
        }
        close(note);
    }

    private void stages() {
        answers(ReviewWords::stages);
        for (ReviewWords side : sides) {
            List<String> maps = side.review().stages().stream()
                    .map(stage -> {
                        String title = labelOf(side) + "From wave " + stage.wave();
                        return element("h3", title)
                                + new PaperMap(side.review().room().atWave(stage.wave()), title, false)
                                        .plain()
                                        .team(stage.best().map(Camp::cells).orElse(List.of()))
                                        .svg();
                    })
                    .toList();
            for (int first = 0; first < maps.size(); first += 2) {
                row(Stream.concat(maps.stream(), Stream.of("")).skip(first).limit(2));
            }
        }
        row(sides.stream().map(side -> table(side.stages(), side.stages().most(), false)));
        close("Blue dots are the stage's best team. Players can't get to the hatched floor.");
    }

    private void ramp() {
        answers(ReviewWords::ramp);
        row(Stream.of(RampChart.Figure.values()).map(figure -> element("h3", figure.title()) + chart(figure)));
        close((isPair() ? "Grey is before, and blue after. " : "")
                + "Bands are 95% intervals. Zombies are counted in the sieges that came to a wave.");
    }

    private String chart(RampChart.Figure figure) {
        SvgPen pen = new SvgPen(CHART_WIDTH, CHART_HEIGHT, figure.title() + ", by wave");
        RampChart.of(figure, report.reviews(), LINE).draw(pen, CHART_WIDTH, CHART_HEIGHT, INK);
        return pen.finish();
    }

    private void fight() {
        open("Where is the fight?");
        Function<SiegeLayer, Stream<String>> maps = layer -> sides.stream()
                .map(side -> element(
                                "h3",
                                labelOf(side)
                                        + (layer == SiegeLayer.KILLS ? "Where zombies die" : "Where the team is hurt"))
                        + layerMap(side, layer).svg());
        if (isPair()) {
            row(maps.apply(SiegeLayer.KILLS));
            row(maps.apply(SiegeLayer.DAMAGE));
        } else {
            row(Stream.of(SiegeLayer.KILLS, SiegeLayer.DAMAGE).flatMap(maps));
        }
        close("");
    }

    private String zoneMap(ReviewWords side) {
        Camps camps = side.review().camps();
        return new PaperMap(side.review().room(), labelOf(side) + "the zones, with their best places", false)
                .zones(camps.zones())
                .numbered(side.camps().rows().stream()
                        .flatMap(row -> row.cell().stream())
                        .toList())
                .svg();
    }

    /** Both rooms of a pair share a scale. */
    private PaperMap layerMap(ReviewWords side, SiegeLayer layer) {
        double most = sides.stream()
                .mapToDouble(each -> Summary.of(layer.in(each.review().maps())).max())
                .max()
                .orElseThrow();
        Scenario room = side.review().manned();
        PaperMap map = new PaperMap(room, labelOf(side) + layer.layer().meaning(), true)
                .layer(
                        layer.in(side.review().maps()),
                        most > 0 ? most : 1,
                        layer.layer().unitIn(room).label());
        return layer == SiegeLayer.DAMAGE ? map : map.team();
    }

    private static String table(Finding finding, double most, boolean numbered) {
        if (finding.rows().isEmpty()) {
            return "";
        }
        StringBuilder table = new StringBuilder("<table><thead><tr>")
                .append(numbered ? "<th>#</th>" : "")
                .append(element("th class=\"name\"", finding.headings().get(0)))
                .append("<td></td>");
        finding.headings().stream().skip(1).forEach(heading -> table.append(element("th", heading)));
        table.append("</tr></thead><tbody>\n");
        int number = 0;
        for (Finding.Row row : finding.rows()) {
            table.append(row.standsOut() ? "<tr class=\"out\">" : "<tr>")
                    .append(numbered ? element("td", Integer.toString(++number)) : "")
                    .append(element("td class=\"name\"", row.name()))
                    .append("<td class=\"bar\"><i style=\"width:")
                    .append(Figures.fixed(100 * row.value().mean() / most, 1))
                    .append("%\"></i></td>");
            row.figures().forEach(figure -> table.append(element("td", figure)));
            table.append("</tr>\n");
        }
        return table.append("</tbody></table>").toString();
    }
}
