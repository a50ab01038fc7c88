package dev.heathold.editor.view.experiments;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.widgets.BarRow;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.report.Section;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One question of a long result: a line with its verdict, which opens to its answer and its chart or table. */
final class SectionView {
    private static final int CHART_HEIGHT = 110;

    private SectionView() {}

    static Node of(Workspace work, Commands commands, Section section, Value<String> open) {
        FontIcon arrow = new FontIcon(Feather.CHEVRON_RIGHT);
        Button header = BarRow.filledWith(
                Widgets.row(
                        arrow,
                        Widgets.styled(Widgets.rigid(new Label(section.topic)), Styles.TEXT_BOLD),
                        new Spacer(),
                        Widgets.styled(Widgets.label(section.verdict), section.isAlarming() ? "alarm" : "calm")),
                () -> {
                    boolean opens = !open.get().equals(section.topic);
                    open.set(opens ? section.topic : "");
                    work.loan.giveBack();
                    if (opens) {
                        work.loan.show(section);
                    }
                });
        Widgets.named(
                "finding-" + section.topic.toLowerCase(Locale.ROOT).replace(' ', '-'),
                Widgets.explained(header, section.question));

        VBox body = Widgets.styled(new VBox(4, Widgets.paragraph(Words.unbroken(section.answer))), "finding-body");
        if (section.charts.isEmpty()) {
            section.table.ifPresent(table -> body.getChildren().add(bars(work, section, table)));
        } else {
            body.getChildren().add(charts(work, section));
        }
        if (!section.followUp.isEmpty()) {
            Experiments.Offer next = work.experiments.named(section.followUp);
            body.getChildren()
                    .add(Widgets.named(next.name() + "-from-card", Widgets.button(next.declared().action, () -> {
                        work.loan.giveBack();
                        commands.of(next).run();
                    })));
        }
        open.watch(topic -> {
            boolean isOpen = topic.equals(section.topic);
            Widgets.showIf(body, isOpen);
            arrow.setIconCode(isOpen ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
            header.setAccessibleText(section.question + " " + section.verdict + (isOpen ? ", open" : ", closed"));
        });
        return Widgets.styled(new VBox(header, body), "finding");
    }

    /** A row has room for its name and its first figure. The others go in a note under it. */
    private static Node bars(Workspace work, Section section, Table<?> table) {
        List<String> headings = table.headings(Table.Reader.CARD);
        VBox rows = new VBox();
        table.lines(Table.Reader.CARD).forEach(line -> {
            String note = IntStream.range(2, headings.size())
                    .filter(column -> !line.cells().get(column).equals("-"))
                    .mapToObj(column -> headings.get(column).toLowerCase(Locale.ROOT) + " "
                            + line.cells().get(column))
                    .collect(Collectors.joining(", "));
            Button row = BarRow.of(
                    line.cells().get(0),
                    Double.isNaN(line.bar()) ? 0 : line.bar(),
                    line.cells().get(1),
                    note,
                    () -> {
                        work.loan.show(section);
                        line.at().ifPresent(work::goTo);
                    });
            rows.getChildren().add(line.standsOut() ? Widgets.styled(row, "stands-out") : row);
        });
        if (!rows.getChildren().isEmpty()) {
            rows.getChildren()
                    .add(
                            0,
                            Widgets.styled(
                                    Widgets.row(
                                            Widgets.note(headings.get(0)), new Spacer(), Widgets.note(headings.get(1))),
                                    "bar-headings"));
        }
        return rows;
    }

    /** One chart at a time, so that the other sections stay in sight. */
    private static Node charts(Workspace work, Section section) {
        Value<Section.Chart> shown = new Value<>(section.charts.get(0));
        Drawing chart = new Drawing(
                pen -> pen.plot(shown.get().plot(), work.preferences.dark.get()), shown, work.preferences.dark);
        chart.setMinHeight(CHART_HEIGHT);
        chart.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        shown.watch(one -> chart.setAccessibleText(one.title()));
        HBox choices = Widgets.styled(Widgets.row(), "chart-choices");
        section.charts.forEach(one -> choices.getChildren()
                .add(Command.choosing(one.title(), shown, one).button(one.word(), (Node) null, "")));
        section.before.ifPresent(
                old -> choices.getChildren().addAll(new Spacer(), Widgets.styled(new Label("grey: before"), "note")));
        return new VBox(2, choices, Widgets.named("section-chart", chart));
    }
}
