package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.render.RampChart;
import dev.heathold.report.Finding;
import dev.heathold.report.ReviewReport;
import dev.heathold.report.ReviewWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A review's findings, each a line with its verdict that opens to its sentence and its chart or table. */
final class ReviewView {
    private static final int CHART_HEIGHT = 96;

    private final Workspace work;

    /** The topic that is open. It stays so from one review to the next. */
    private final Value<String> open = new Value<>("Ramp");

    private final List<Consumer<String>> sections = new ArrayList<>();

    private final Command nerf;

    ReviewView(Workspace work, Command nerf) {
        this.nerf = nerf;
        this.work = work;
        open.watch(topic -> sections.forEach(section -> section.accept(topic)));
    }

    Node of(ReviewReport report, boolean isCurrent) {
        Review review = report.last();
        ReviewWords words = new ReviewWords(review);
        sections.clear();
        VBox view = new VBox(
                section(words.ramp(), Optional.empty(), charts(report)),
                table(
                        words.camps(),
                        Optional.of(Layer.ZONES),
                        1,
                        Widgets.named("nerf-from-review", Widgets.button("Weaken the best spot", this::weaken))),
                table(words.jams(), Optional.of(SiegeLayer.JAMS.layer()), 3),
                table(words.doors(), Optional.of(SiegeLayer.TRAFFIC.layer()), 3, Widgets.note(ReviewWords.GAINS)),
                table(words.sizes(), Optional.empty(), words.isFinite() ? 2 : 1));
        if (words.hasStages()) {
            view.getChildren().add(2, table(words.stages(), Optional.empty(), 1));
        }
        if (!review.keepsTeam() && isCurrent) {
            Button place = Widgets.named(
                    "place-reviewed", Widgets.button("Place this team", () -> work.reviewing.placeTeamOf(review)));
            VBox.setMargin(place, new Insets(4, 0, 0, 0));
            view.getChildren().add(place);
        }
        return view;
    }

    private void weaken() {
        work.reviewing.putLayerBack();
        nerf.run();
    }

    private Node section(Finding finding, Optional<Layer> layer, Node content) {
        FontIcon arrow = new FontIcon(Feather.CHEVRON_RIGHT);
        Label verdict = Widgets.styled(Widgets.label(finding.verdict()), finding.isAlarming() ? "alarm" : "calm");
        Button header = BarRow.filledWith(
                Widgets.row(
                        arrow,
                        Widgets.styled(Widgets.rigid(new Label(finding.topic())), Styles.TEXT_BOLD),
                        new Spacer(),
                        verdict),
                () -> {
                    boolean opens = !open.get().equals(finding.topic());
                    open.set(opens ? finding.topic() : "");
                    work.reviewing.putLayerBack();
                    layer.filter(own -> opens).ifPresent(work.reviewing::show);
                });
        Widgets.named(
                "finding-" + finding.topic().toLowerCase(Locale.ROOT).replace(' ', '-'),
                Widgets.explained(header, finding.question()));
        VBox body = Widgets.styled(
                new VBox(4, Widgets.paragraph(ReviewWords.unbroken(finding.answer())), content), "finding-body");
        Consumer<String> follow = topic -> {
            boolean isOpen = topic.equals(finding.topic());
            Widgets.showIf(body, isOpen);
            arrow.setIconCode(isOpen ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
            header.setAccessibleText(finding.question() + " " + finding.verdict() + (isOpen ? ", open" : ", closed"));
        };
        follow.accept(open.get());
        sections.add(follow);
        return Widgets.styled(new VBox(header, body), "finding");
    }

    /** A row has room for its first figure. The others, up to {@code figures}, go in a note under it. */
    private Node table(Finding finding, Optional<Layer> layer, int figures, Node... under) {
        List<String> headings = finding.headings();
        VBox table = new VBox();
        if (!finding.rows().isEmpty()) {
            table.getChildren()
                    .add(Widgets.styled(
                            Widgets.row(Widgets.note(headings.get(0)), new Spacer(), Widgets.note(headings.get(1))),
                            "bar-headings"));
        }
        for (Finding.Row row : finding.rows()) {
            String note = IntStream.range(1, figures)
                    .filter(column -> !row.figures().get(column).equals("-"))
                    .mapToObj(column -> headings.get(column + 1).toLowerCase(Locale.ROOT) + " "
                            + row.figures().get(column))
                    .collect(Collectors.joining(", "));
            Button button = BarRow.of(
                    row.name(),
                    row.value().mean() / finding.most(),
                    row.figures().get(0),
                    note,
                    () -> {
                        layer.ifPresent(work.reviewing::show);
                        row.cell().ifPresent(work::goTo);
                    });
            table.getChildren().add(row.standsOut() ? Widgets.styled(button, "stands-out") : button);
        }
        table.getChildren().addAll(under);
        return section(finding, layer, table);
    }

    /** One chart at a time, so that the other findings stay in sight. */
    private Node charts(ReviewReport report) {
        Value<RampChart.Figure> shown = new Value<>(RampChart.Figure.ALIVE);
        Drawing chart = new Drawing(
                pen -> {
                    boolean dark = work.preferences.dark.get();
                    RampChart.of(shown.get(), report.reviews(), dark ? 0xFF58A6FF : 0xFF1F66D1)
                            .draw(
                                    pen,
                                    pen.graphics().getCanvas().getWidth(),
                                    CHART_HEIGHT,
                                    dark ? 0xFFAEB7C2 : 0xFF4B5261);
                },
                shown);
        chart.setMinHeight(CHART_HEIGHT);
        chart.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        shown.watch(figure -> chart.setAccessibleText(figure.title() + ", by wave"));
        HBox choices = Widgets.styled(Widgets.row(), "chart-choices");
        for (RampChart.Figure figure : RampChart.Figure.values()) {
            choices.getChildren()
                    .add(Command.choosing(figure.title(), shown, figure).button(figure.word(), (Node) null, ""));
        }
        if (report.pair().isPresent()) {
            choices.getChildren().addAll(new Spacer(), Widgets.styled(new Label("grey: before"), "note"));
        }
        return new VBox(2, choices, Widgets.named("ramp-chart", chart));
    }
}
